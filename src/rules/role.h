/* role.h: what an nvcc option, an input, a linker flag or an old name means to snvcc. The files
 * in rules/ say which ones have which role. */
#ifndef SNVCC_ROLE_H
#define SNVCC_ROLE_H

#define ROLES(X)                                                                                   \
    X(NONE, "none")                                                                                \
    /* Options that choose what nvcc makes. Where several are given, the earliest here wins. */    \
    X(QUERY, "query")                                                                              \
    X(DEPENDENCIES, "dependencies")                                                                \
    X(PREPROCESS, "preprocess")                                                                    \
    X(VIRTUAL_OUTPUT, "virtual-output")                                                            \
    X(CUBIN_OUTPUT, "cubin-output")                                                                \
    X(DEVICE_OUTPUT, "device-output")                                                              \
    X(COMPILE_RDC, "compile-rdc")                                                                  \
    X(COMPILE, "compile")                                                                          \
    X(DEVICE_LINK, "device-link")                                                                  \
    X(ARCHIVE_OUTPUT, "archive-output")                                                            \
    X(RUN, "run")                                                                                  \
    X(LINK, "link")                                                                                \
    /* Other options. */                                                                           \
    X(ARCH, "arch")                                                                                \
    X(CODE, "code")                                                                                \
    X(GENCODE, "gencode")                                                                          \
    X(RDC, "rdc")                                                                                  \
    X(LTO, "lto")                                                                                  \
    X(NO_DEVICE_LINK, "no-device-link")                                                            \
    X(HOST_FLAGS, "host-flags")                                                                    \
    X(LINKER_FLAGS, "linker-flags")                                                                \
    X(TOOL_FLAGS, "tool-flags")                                                                    \
    X(MACRO, "macro")                                                                              \
    X(INCLUDE_DIR, "include-dir")                                                                  \
    X(SYSTEM_DIR, "system-dir")                                                                    \
    X(PRE_INCLUDE, "pre-include")                                                                  \
    X(LIBRARY_DIR, "library-dir")                                                                  \
    X(LIBRARY, "library")                                                                          \
    X(OUTPUT, "output")                                                                            \
    X(OUTPUT_DIR, "output-dir")                                                                    \
    X(HOST_COMPILER, "host-compiler")                                                              \
    X(ANY_COMPILER, "any-compiler")                                                                \
    X(HOST_PREFIX, "host-prefix")                                                                  \
    X(LANGUAGE, "language")                                                                        \
    X(STANDARD, "standard")                                                                        \
    X(OPTIMIZE, "optimize")                                                                        \
    X(THREADS, "threads")                                                                          \
    X(OPTIONS_FILE, "options-file")                                                                \
    X(DRY_RUN, "dry-run")                                                                          \
    X(VERBOSE, "verbose")                                                                          \
    X(KEEP, "keep")                                                                                \
    X(NEEDS_NVCC, "needs-nvcc")                                                                    \
    X(DEPFILE_ALL, "depfile-all")                                                                  \
    X(DEPFILE_USER, "depfile-user")                                                                \
    X(DEPFILE_NAME, "depfile-name")                                                                \
    X(DEPFILE_TARGET, "depfile-target")                                                            \
    X(DEPFILE_PHONY, "depfile-phony")                                                              \
    /* Inputs. */                                                                                  \
    X(CUDA_SOURCE, "cuda-source")                                                                  \
    X(HOST_SOURCE, "host-source")                                                                  \
    X(OTHER_CXX_SOURCE, "other-c++-source")                                                        \
    X(OTHER_CUDA_SOURCE, "other-cuda-source")                                                      \
    X(DEVICE_CODE, "device-code")                                                                  \
    X(OBJECT, "object")                                                                            \
    X(ARCHIVE, "archive")                                                                          \
    X(HEADER, "header")                                                                            \
    /* Linker flags. */                                                                            \
    X(POSITIONAL, "positional")                                                                    \
    X(GROUP, "group")                                                                              \
    /* Arguments of nvcc's steps. */                                                               \
    X(WRITES, "writes")                                                                            \
    X(FOR_PREPROCESSOR, "for-preprocessor")                                                        \
    X(SEES_FATBIN, "sees-fatbin")                                                                  \
    /* Names in old sources. */                                                                    \
    X(OLD_NAME, "old-name")                                                                        \
    X(OLD_FIELD, "old-field")                                                                      \
    X(OLD_REFERENCE, "old-reference")                                                              \
    X(OLD_CALL, "old-call")                                                                        \
    X(OLD_HEADER, "old-header")                                                                    \
    X(OLD_LIBRARY, "old-library")                                                                  \
    X(OWN_OVERLOAD, "own-overload")                                                                \
    X(SYMBOL_FIRST, "symbol-first")                                                                \
    X(SYMBOL_SECOND, "symbol-second")                                                              \
    X(WARP_CALL, "warp-call")                                                                      \
    X(WARP_AWARE, "warp-aware")                                                                    \
    X(PROVEN_ON, "proven-on")                                                                      \
    /* What a failure may be due to, and how it shows. */                                          \
    X(SUSPECT_VALUE, "suspect-value")                                                              \
    X(MESSAGE, "message")

#define ROLE_CONSTANT(constant, name) ROLE_##constant,
enum role { ROLES(ROLE_CONSTANT) ROLE_COUNT };
#undef ROLE_CONSTANT

#endif
