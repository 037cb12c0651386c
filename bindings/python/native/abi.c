/* clcaps._abi: refuses a library of the wrong ABI. It is a module of its own because clcaps._native
 * cannot even load beside a library that lacks one of its functions. */
#include <Python.h>
#include <clcaps/clcaps.h>
#include <dlfcn.h>
#include <string.h>

static struct PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "clcaps._abi"};

static PyObject* library_path(void) {
  uint32_t (*const function)(void) = clcaps_abi_version;
  void* address = NULL;
  Dl_info found = {0};
  memcpy((void*)&address, (const void*)&function, sizeof address);
  return PyUnicode_DecodeFSDefault(dladdr(address, &found) ? found.dli_fname : "libclcaps.so.1");
}

PyMODINIT_FUNC PyInit__abi(void) {
  const int major = (int)(clcaps_abi_version() >> 16);
  const int minor = (int)(clcaps_abi_version() % 0x10000);
  PyObject* const path = library_path();
  PyObject* module = NULL;
  if (!path) return NULL;
  if (major == CLCAPS_ABI_MAJOR && minor >= CLCAPS_ABI_MINOR) {
    module = PyModule_Create(&definition);
    if (module && PyModule_AddObjectRef(module, "library", path) < 0) Py_CLEAR(module);
  } else {
    PyErr_Format(PyExc_ImportError,
                 "%U has ABI version %d.%d, and this package needs %d.%d or a later %d.x: "
                 "reinstall clcaps, or take that file's folder out of LD_LIBRARY_PATH",
                 path, major, minor, CLCAPS_ABI_MAJOR, CLCAPS_ABI_MINOR, CLCAPS_ABI_MAJOR);
  }
  Py_DECREF(path);
  return module;
}
