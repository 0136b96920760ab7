right: 'Valid command, same as plain nvcc: nvcc options that look like gcc''s -f and -m flags stay with
  nvcc.'
gpus: '9.0'
files:
  a.cu: |
    __global__ void k(float *p) { p[0] = p[1] * p[2] + p[3]; }
run: |
  "$NVCC" -fmad false -ftz true -ftemplate-depth 300 -maxrregcount 32 -m64 -ptx a.cu -o a.ptx
check: |
  grep -q 'mul.rn.ftz.f32' a.ptx
  if grep -q 'fma\.' a.ptx; then exit 1; fi
