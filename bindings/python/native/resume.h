#pragma once

#include <Python.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Takes the GIL back. In a daemon thread of an interpreter that is exiting, it never returns. */
void resume_python(PyThreadState* thread);

#ifdef __cplusplus
}
#endif
