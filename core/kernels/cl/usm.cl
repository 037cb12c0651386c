// The host has copied an address inside the block to its start.
__kernel void trial(__global const int* in, __global int* out, __global const uintptr_t* block) {
  __global const int* copied = (__global const int*)*block;
  size_t i = get_global_id(0);
  out[i] = copied[i] + 2 * in[i] + 1;
}
