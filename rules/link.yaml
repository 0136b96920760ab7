# Linker flags and input files.

- name: linker-list
  why: nvcc would cut the list at its commas, so it goes by -Xlinker.
  action: linker
  match: ["-Wl,*"]
  examples:
    - given: a.cu '-Wl,-rpath,$ORIGIN/lib'
      expect: a.cu -Xlinker '-rpath,"$ORIGIN/lib"'

- name: linker-keyword
  why: It is the linker's option, which gcc passes on and nvcc does not know.
  action: linker
  where: bare
  match: [-z VALUE, "-z?*"]
  to: -z $1
  examples:
    - given: a.cu -z now
      expect: a.cu -Xlinker -z,now

- name: linker-path
  why: It is the linker's option, which libtool passes bare.
  action: linker
  where: bare
  match: [-rpath VALUE, "-rpath=*", "--rpath=*"]
  to: -rpath $1
  examples:
    - given: a.cu -rpath /opt/lib
      expect: a.cu -Xlinker -rpath,/opt/lib

- name: link-flag
  why: It acts only on the link.
  action: host
  scope: link
  match:
    [-rdynamic, -static, --static, "-static-*", "-shared-*", -pie, -no-pie, -nopie, --pie,
     -nostdlib, -nostdlib++, -nostartfiles, -nodefaultlibs, -nolibc, -s, -symbolic, "-fuse-ld=*",
     "--ld-path=*", "-rtlib=*", "--rtlib=*", "-unwindlib=*", "--unwindlib=*", -u VALUE, -T VALUE,
     "-T?*", -Tbss VALUE, -Tdata VALUE, -Ttext VALUE, "--entry=*", -export-dynamic]
  examples:
    - given: a.cu -rdynamic -static-libstdc++
      expect: a.cu -Xcompiler -rdynamic -Xcompiler -static-libstdc++

- name: link-order
  why: nvcc would move the library away from the linker flag that acts on it.
  action: builtin
  roles:
    positional:
      ["-*whole-archive", "-*as-needed", -Bstatic, -Bdynamic, -static, -dn, -dy, -call_shared,
       -non_shared, --push-state, --pop-state, "--*copy-dt-needed-entries"]
  examples:
    - given: a.cu -Wl,--whole-archive -lreg -Wl,--no-whole-archive
      expect: a.cu -Xlinker --whole-archive -Xlinker -lreg -Xlinker --no-whole-archive

- name: link-group
  why: nvcc puts the whole link in one group already, and gold refuses a group within it.
  action: builtin
  roles:
    group: [--start-group, --end-group, -start-group, -end-group, "-(", "-)"]
  examples:
    - given: a.cu -Wl,--start-group -la -lb -Wl,--end-group
      expect: a.cu -la -lb

- name: linker-input
  why: nvcc would refuse or compile this file, which is for the linker.
  action: builtin
  examples:
    - given: -x cu a.cpp b.o
      expect: -x cu a.cpp -Xlinker b.o

- name: header-as-input
  why: A header among the sources is there for make, and is not compiled.
  action: builtin
  roles:
    header: ["*.h", "*.hh", "*.hpp", "*.hxx", "*.h++", "*.H", "*.cuh", "*.inl", "*.inc", "*.tcc",
             "*.ipp", "*.tpp"]
  examples:
    - given: -c a.cu a.h
      expect: -c a.cu

- name: source-suffix
  why: nvcc does not know the suffix, so it sees another name and the compiler the real one.
  action: builtin
  roles:
    other-c++-source: ["*.C", "*.c++", "*.cp", "*.CPP"]
    other-cuda-source: ["*.CU"]
  examples:
    - given: -c a.C
      expect: -c a.cpp
