# Compilers and toolkits that are not what the build expects.

- name: host-compiler-too-new
  why: The default gcc is too new for the toolkit, so an installed one that fits is used.
  action: builtin
  examples:
    - given: -ccbin g++ -c a.cu
      expect: -ccbin g++ -c a.cu

- name: host-compiler-variable
  why: nvcc before 12.9 ignores NVCC_CCBIN, so it is passed as an option.
  action: builtin
  examples:
    - given: -c a.cu
      env: NVCC_CCBIN=g++
      expect: -ccbin g++ -c a.cu

- name: host-compiler-missing
  why: That compiler is not installed here, so the default one is used.
  action: builtin
  examples:
    - given: -ccbin g++-4.4 -c a.cu
      error: no such host compiler

- name: missing-toolkit
  why: Under --exec, the toolkit in use stands in for one that the build names and that is not here.
  action: builtin
  roles:
    message:
      ["error*cu*.h*No such file", "error*nv*.h*No such file", "error*'cu*.h' file not found",
       "error*thrust/*No such file", "error*_types.h*No such file", "cannot find -lcu",
       "cannot find -lnv", "cannot find -lnpp", "unable to find library -lcu"]
  examples:
    - given: -I/usr/local/cuda-10.1/include -c a.cu
      expect: -I/usr/local/cuda-10.1/include -c a.cu
