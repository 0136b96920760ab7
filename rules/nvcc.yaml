# nvcc's own options. Their names and values are learned from `nvcc --help`; this file adds only
# what the help does not say.

- name: nvcc-options
  why: These options and files decide what nvcc makes, so snvcc needs to know their part.
  action: builtin
  roles:
    query: [--help, --version, --list-gpu-code, --list-gpu-arch]
    dependencies: [--generate-dependencies, --generate-nonsystem-dependencies]
    preprocess: [--preprocess]
    virtual-output: [--ptx, --optix-ir, --ltoir]
    cubin-output: [--cubin]
    device-output: [--fatbin, --cuda]
    compile-rdc: [--device-c]
    compile: [--compile, --device-w]
    device-link: [--device-link]
    archive-output: [--lib]
    run: [--run]
    link: [--link]
    arch: [--gpu-architecture]
    code: [--gpu-code]
    gencode: [--generate-code]
    rdc: [--relocatable-device-code]
    lto: [--dlink-time-opt, --lto]
    no-device-link: [--no-device-link]
    host-flags: [--compiler-options]
    linker-flags: [--linker-options]
    tool-flags: [--ptxas-options, --nvlink-options, --archive-options]
    macro: [--define-macro, --undefine-macro]
    include-dir: [--include-path]
    system-dir: [--system-include]
    pre-include: [--pre-include]
    library-dir: [--library-path]
    library: [--library]
    output: [--output-file]
    output-dir: [--output-directory]
    host-compiler: [--compiler-bindir]
    any-compiler: [--allow-unsupported-compiler]
    host-prefix: [--cpp-prefix]
    language: [--x]
    standard: [--std]
    optimize: [--optimize]
    threads: [--threads]
    options-file: [--options-file]
    dry-run: [--dryrun]
    verbose: [--verbose]
    keep: [--keep, --save-temps]
    # nvcc does more for these than its --dryrun shows. VALUE corrects the help.
    needs-nvcc:
      [--time, --clean-targets, --host-linker-script, --augment-host-linker-script,
       --relocatable-link, --fdevice-time-trace, --fdevice-syntax-only, --objdir-as-tempdir,
       --jobserver, --input-drive-prefix, --dependency-drive-prefix, --drive-prefix,
       --qpp-config VALUE, --all-prefix, --cicc-prefix, --cudafe-prefix, --nvlink-prefix,
       --export-dir, -host-r, -tdump]
    depfile-all: [--generate-dependencies-with-compile]
    depfile-user: [--generate-nonsystem-dependencies-with-compile]
    depfile-name: [--dependency-output VALUE]
    depfile-target: [--dependency-target-name]
    depfile-phony: [--generate-dependency-targets]
    cuda-source: ["*.cu", "*.cup"]
    host-source: ["*.c", "*.cc", "*.cpp", "*.cxx", "*.i", "*.ii", "*.s", "*.S"]
    device-code: ["*.ptx", "*.cubin", "*.fatbin", "*.ltoir", "*.res"]
    object: ["*.o", "*.obj", "*.so"]
    archive: ["*.a", "*.lib"]
  examples:
    - given: -O2 -MD -MF a.d -DA=1,B=2 -c a.cu -o a.o
      expect: -O2 -MD -MF a.d -DA=1,B=2 -c a.cu -o a.o

- name: nvcc-steps
  why: These arguments of nvcc's steps say what each step writes and what it may start without.
  action: builtin
  roles:
    writes:
      [-o VALUE, -olto VALUE, --gen_c_file_name VALUE, --stub_file_name VALUE,
       --gen_device_file_name VALUE, --create=, --embedded-fatbin=, --register-link-binaries=]
    for-preprocessor:
      ["-D?*", "-U?*", "-I?*", -D VALUE, -U VALUE, -I VALUE, -isystem VALUE, -include VALUE,
       -iquote VALUE, -idirafter VALUE, -imacros VALUE]
    sees-fatbin: ["-g*", "-flto*", "-save-temps*", "-fdump-*", -E, -S, -emit-llvm,
                  -fsyntax-only]
  examples:
    - given: -c a.cu
      expect: -c a.cu

- name: unlisted-option
  why: nvcc accepts this option although its help leaves it out.
  action: nvcc
  where: bare
  match:
    [-Xcudafe VALUE, -Xcicc VALUE, -Xfatbin VALUE, -Xnvasm VALUE, -Xnvdisasm VALUE,
     --cudafe-options VALUE, --cicc-options VALUE, --fatbin-options VALUE, --nvasm-options VALUE,
     --nvdisasm-options VALUE, --all-prefix VALUE, --cicc-prefix VALUE, --cpp-prefix VALUE,
     --cudafe-prefix VALUE, --nvlink-prefix VALUE, --ptxas-prefix VALUE, --cuda-api-version VALUE,
     --nvvm-version VALUE, --cl-version VALUE, -cl-version VALUE, --device-compilation VALUE,
     --export-dir VALUE, --extern-mode VALUE, --intern-mode VALUE, --no-libdevice VALUE,
     --okey VALUE, -okey VALUE, --tool-name VALUE, --use-cubin VALUE, --split-compile VALUE,
     -split-compile VALUE, --version-ident VALUE, -dD, -fassociative-math, -global_var,
     --no-device-inline, --no-lineinfo-inlined-at, -no-shadow-functions, -nvasm-loopback,
     -relaxed-constexpr, -restrict-in-struct, -tdump, -aggressive-inline, --legacy-launch-seq,
     -host-r, --limit-fold-fp]
  examples:
    - given: -Xcudafe --display_error_number -c a.cu
      expect: -Xcudafe --display_error_number -c a.cu

- name: dropped-option
  why: nvcc no longer has this option, and the code is the same without it.
  action: drop
  where: bare
  match:
    [--opencc-options VALUE, -Xopencc VALUE, "--opencc-options=*", "-Xopencc=*",
     --host-compilation VALUE, "--host-compilation=*", -host-compilation VALUE,
     "-host-compilation=*", --target-cpu-architecture VALUE, "--target-cpu-architecture=*",
     -target-cpu-arch VALUE, "-target-cpu-arch=*", --target-os-variant VALUE,
     "--target-os-variant=*", -target-os-variant VALUE, "-target-os-variant=*", --abi VALUE,
     "--abi=*", "-abi=*", -nvvm, --nvvm, -open64, --open64, --multicore, -multicore, --foreign,
     -foreign, --force-cl-env-setup, -force-cl-env-setup]
  examples:
    - given: --opencc-options -OPT:Olimit=0 -c a.cu
      expect: -c a.cu

- name: newer-tuning-option
  why: This toolkit lacks the option or its value, which only tunes build time or file size.
  action: drop
  where: bare
  match:
    [--compress-mode VALUE, -compress-mode VALUE, "--compress-mode=*", "-compress-mode=*",
     --split-compile-extended VALUE, -split-compile-extended VALUE, "--split-compile-extended=*",
     "-split-compile-extended=*", --Ofast-compile VALUE, -Ofc VALUE, "--Ofast-compile=*", "-Ofc=*",
     --jobserver, -jobserver, --brief-diagnostics VALUE, "--brief-diagnostics=*"]
  examples:
    - given: -Ofc=none -c a.cu
      expect: -c a.cu

- name: device-emulation
  why: Running kernels on the CPU ended with CUDA 3.0; remove the option to build for the GPU.
  action: refuse
  where: bare
  match: [-deviceemu, --device-emulation]
  examples:
    - given: -deviceemu -c a.cu
      error: ended with CUDA 3.0

- name: debug-level
  why: nvcc's -G once took a level; now it takes none.
  action: respell
  where: bare
  match: ["-G[0-3]"]
  to: -G
  examples:
    - given: -G0 -c a.cu
      expect: -G -c a.cu

- name: options-file
  why: The file's words are read here, so that they are repaired like any others.
  action: builtin
  examples:
    - given: -c @a.cu
      source: -O2 b.cpp
      expect: -c -O2 b.cpp

- name: empty-argument
  why: An unset variable left an empty argument, which nvcc would take for a file.
  action: builtin
  examples:
    - given: "'' -c a.cu"
      expect: -c a.cu

- name: words-in-one
  why: Several flags arrived as one argument, as from a quoted variable.
  action: builtin
  examples:
    - given: "'-O2 -g' -c a.cu"
      expect: -O2 -g -c a.cu

- name: last-one-counts
  why: Of repeated options the last counts, as with gcc; nvcc would warn or fail.
  action: builtin
  examples:
    - given: -O3 -std=c++14 -O0 -std=c++17 -c a.cu
      expect: -O0 -std=c++17 -c a.cu

- name: keep-bytes
  why: nvcc or its shell would change the value, so it is written to arrive whole.
  action: builtin
  examples:
    - given: "'-DT=pair<int,int>' -c a.cu"
      expect: -D 'T=pair<int\,int>' -c a.cu

- name: stand-in
  why: nvcc gives all passes the same flags, so snvcc stands before the host compiler to sort them.
  action: builtin
  examples:
    - given: -Wall -c a.cu
      expect: -Xcompiler -Wall -c a.cu

- name: default-header-folder
  why: It hides the C library's headers from the C++ library's; the compiler looks there anyway.
  action: builtin
  roles:
    suspect-value: [-isystem=/usr/include, -isystem=/usr/include/]
    message: ["/c++/*error: math.h: No such", "/c++/*error: 'math.h' file not found"]
  examples:
    - given: -isystem /usr/include -c a.cu

- name: ptxas-without-abi
  why: ptxas now always uses its calling convention, which computes the same.
  action: builtin
  roles:
    suspect-value: [-Xptxas=-abi=no, -Xptxas=--abi-compile=no]
    message: ["Invalid value 'no' for option -abi"]
  examples:
    - given: -Xptxas -abi=no -c a.cu
