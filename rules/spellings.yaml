# gcc's and clang's spellings of options that nvcc has under another.

- name: glued-output
  why: nvcc wants a space after -o.
  action: respell
  where: bare
  match: ["-o?*", "--output=*", --output VALUE]
  to: -o $1
  examples:
    - given: -c a.cu -oa.o
      expect: -c a.cu -o a.o

- name: glued-language
  why: nvcc wants a space after -x.
  action: respell
  where: bare
  match: ["-x[c]", "-x[c]++", "-x[c]u"]
  to: -x $1
  examples:
    - given: -xc++ -c a.cpp
      expect: -x c++ -c a.cpp

- name: language-cuda
  why: nvcc calls the language "cu".
  action: respell
  where: bare
  match: [-xcuda, -x=cuda]
  to: -x cu
  examples:
    - given: -x cuda -c a.cpp
      expect: -x cu -c a.cpp

- name: language-none
  why: snvcc tells objects from sources without it, and nvcc refuses it.
  action: drop
  where: bare
  match: [-xnone, -x=none]
  examples:
    - given: -x none -c a.cu
      expect: -c a.cu

- name: glued-system-dir
  why: nvcc wants a space after -isystem.
  action: respell
  where: bare
  match: ["-isystem?*"]
  to: -isystem $1
  examples:
    - given: -isystem/opt/inc -c a.cu
      expect: -isystem /opt/inc -c a.cu

- name: glued-include
  why: nvcc wants a space after -include.
  action: respell
  where: bare
  match: ["-include?*", "--include=*", --include VALUE]
  to: -include $1
  examples:
    - given: -includeconfig.h -c a.cu
      expect: -include config.h -c a.cu

- name: long-include-dir
  why: It is gcc's long name for -I.
  action: respell
  where: bare
  match: ["--include-directory=*", --include-directory VALUE]
  to: -I $1
  examples:
    - given: --include-directory=inc -c a.cu
      expect: -I inc -c a.cu

- name: long-library-dir
  why: It is gcc's long name for -L.
  action: respell
  where: bare
  match: ["--library-directory=*", --library-directory VALUE]
  to: -L $1
  examples:
    - given: --library-directory=lib a.cu
      expect: -L lib a.cu

- name: glued-depfile
  why: nvcc wants a space after -MF.
  action: respell
  where: bare
  match: ["-MF?*"]
  to: -MF $1
  examples:
    - given: -MD -MFa.d -c a.cu
      expect: -MD -MF a.d -c a.cu

- name: depfile-target
  why: nvcc names the target of a dependency file with -MT and a space.
  action: respell
  where: bare
  match: ["-MT?*", "-MQ?*", -MQ VALUE]
  to: -MT $1
  examples:
    - given: -MD -MQ a.o -c a.cu
      expect: -MD -MT a.o -c a.cu

- name: depfile-by-preprocessor
  why: nvcc's passes would each overwrite the file, so nvcc writes it itself.
  action: respell
  where: bare
  match: ["-Wp,-MD,*"]
  to: -MD -MF $1
  examples:
    - given: -Wp,-MD,a.d -c a.cu
      expect: -MD -MF a.d -c a.cu

- name: user-depfile-by-preprocessor
  why: nvcc's passes would each overwrite the file, so nvcc writes it itself.
  action: respell
  where: bare
  match: ["-Wp,-MMD,*"]
  to: -MMD -MF $1
  examples:
    - given: -Wp,-MMD,a.d -c a.cu
      expect: -MMD -MF a.d -c a.cu

- name: long-depfile
  why: It is gcc's long name for -MD.
  action: respell
  where: bare
  match: [--write-dependencies]
  to: -MD
  examples:
    - given: --write-dependencies -c a.cu
      expect: -MD -c a.cu

- name: long-user-depfile
  why: It is gcc's long name for -MMD.
  action: respell
  where: bare
  match: [--write-user-dependencies]
  to: -MMD
  examples:
    - given: --write-user-dependencies -c a.cu
      expect: -MMD -c a.cu

- name: module-dependencies
  why: nvcc writes the dependency file itself, and CUDA has no modules.
  action: drop
  where: bare
  match: [-Mmodules, -Mno-modules, -MV]
  examples:
    - given: -MD -Mno-modules -c a.cu
      expect: -MD -c a.cu

- name: optimize-without-level
  why: To gcc a bare -O means -O1; nvcc would take the next word for the level.
  action: respell
  where: bare
  match: [-O, --optimize]
  to: -O1
  examples:
    - given: -O -c a.cu
      expect: -O1 -c a.cu

- name: openmp-spelling
  why: It is another compiler's name for -fopenmp.
  action: rewrite
  where: bare
  match: [-openmp, -qopenmp, -fiopenmp, --openmp]
  to: -fopenmp
  examples:
    - given: -openmp -c a.cu
      expect: -Xcompiler -fopenmp -c a.cu

- name: gnu-standard
  why: nvcc knows only the ISO names, so it gets that, and the host compiler the GNU one.
  action: host
  scope: c++-only
  where: bare
  group: standard
  match: ["-std=gnu++*", "--std=gnu++*"]
  to: -std=c++$1
  examples:
    - given: -std=gnu++17 -c a.cu
      expect: -Xcompiler -std=gnu++17 -std=c++17 -c a.cu

- name: ansi-standard
  why: For C++ it means the standard of 1998, in which nvcc's own passes must read the headers too.
  action: host
  scope: shared
  where: bare
  group: standard
  match: [-ansi, --ansi]
  to: -std=c++03
  examples:
    - given: -ansi -c a.cu
      expect: -Xcompiler -ansi -std=c++03 -c a.cu

- name: host-standard
  why: nvcc's own passes must read the headers in the same standard as the host compiler.
  action: host
  scope: c++-only
  where: forwarded
  match: [-std=c++20, -std=c++2a, -std=gnu++20, -std=gnu++2a]
  to: -std=c++20
  examples:
    - given: -Xcompiler -std=c++20 -c a.cu
      expect: -Xcompiler -std=c++20 -c a.cu -std=c++20

- name: forwarded-standard
  why: A C++ standard does not apply to C files.
  action: host
  scope: c++-only
  where: forwarded
  match: ["-std=c++*", "-std=gnu++*"]
  examples:
    - given: -Xcompiler -std=gnu++14 -c a.cu b.c
      expect: -Xcompiler -std=gnu++14 -c a.cu b.c

- name: c-standard
  why: A C standard applies only to C files.
  action: host
  scope: c-only
  match: ["-std=c[0-9]*", "-std=gnu[0-9]*", "-std=iso9899:*", "--std=c[0-9]*", "--std=gnu[0-9]*"]
  examples:
    - given: -std=c99 -c a.cu b.c
      expect: -Xcompiler -std=c99 -c a.cu b.c

- name: standard-98
  why: nvcc knows this standard as c++03.
  action: respell
  where: bare
  match: [-std=c++98, --std=c++98]
  to: -std=c++03
  examples:
    - given: -std=c++98 -c a.cu
      expect: -std=c++03 -c a.cu

- name: standard-0x
  why: It is the draft name of C++11.
  action: respell
  where: bare
  match: [-std=c++0x, --std=c++0x]
  to: -std=c++11
  examples:
    - given: -std=c++0x -c a.cu
      expect: -std=c++11 -c a.cu

- name: standard-1y
  why: It is the draft name of C++14.
  action: respell
  where: bare
  match: [-std=c++1y, --std=c++1y]
  to: -std=c++14
  examples:
    - given: -std=c++1y -c a.cu
      expect: -std=c++14 -c a.cu

- name: standard-1z
  why: It is the draft name of C++17.
  action: respell
  where: bare
  match: [-std=c++1z, --std=c++1z]
  to: -std=c++17
  examples:
    - given: -std=gnu++1z -c a.cu
      expect: -Xcompiler -std=gnu++1z -std=c++17 -c a.cu

- name: standard-2a
  why: It is the draft name of C++20.
  action: respell
  where: bare
  match: [-std=c++2a, --std=c++2a]
  to: -std=c++20
  examples:
    - given: -std=c++2a -c a.cu
      expect: -std=c++20 -c a.cu

- name: standard-too-new
  why: This nvcc does not know the standard, and an older one could change the code's meaning;
    use -std=c++20, or a newer toolkit.
  action: refuse
  where: bare
  match: ["-std=c++2[3-9b-z]", "--std=c++2[3-9b-z]"]
  examples:
    - given: -std=c++2c -c a.cu
      error: does not know the standard

- name: clang-target
  why: It is clang's way to name a GPU.
  action: respell
  where: bare
  match: ["--cuda-gpu-arch=sm_*", "--offload-arch=sm_*"]
  to: -gencode=arch=compute_$1,code=sm_$1
  examples:
    - given: --cuda-gpu-arch=sm_80 -cubin a.cu
      expect: -gencode=arch=compute_80,code=sm_80 -cubin a.cu

- name: clang-rdc
  why: It is clang's name for -rdc=true.
  action: respell
  where: bare
  match: [-fgpu-rdc, -fcuda-rdc]
  to: -rdc=true
  examples:
    - given: -fgpu-rdc -c a.cu
      expect: -rdc=true -c a.cu

- name: clang-toolkit
  why: It tells clang where CUDA is; nvcc uses its own toolkit, which SNVCC_NVCC chooses.
  action: drop
  where: bare
  match: ["--cuda-path=*"]
  examples:
    - given: --cuda-path=/opt/cuda -c a.cu
      expect: -c a.cu
