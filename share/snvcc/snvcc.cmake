# Makes a CMake project use CUDA_NVCC, with the CUDA language or with the older FindCUDA module:
#     cmake -C /usr/local/share/snvcc/snvcc.cmake -B build
if(DEFINED ENV{CUDA_NVCC})
  get_filename_component(SNVCC_PROGRAM "$ENV{CUDA_NVCC}" PROGRAM)
else()
  find_program(SNVCC_PROGRAM snvcc HINTS "${CMAKE_CURRENT_LIST_DIR}/../../bin")
endif()
if(NOT SNVCC_PROGRAM)
  message(FATAL_ERROR "snvcc was not found; set CUDA_NVCC to its path")
endif()
set(CMAKE_CUDA_COMPILER "${SNVCC_PROGRAM}" CACHE FILEPATH "CUDA compiler")
set(CUDA_NVCC_EXECUTABLE "${SNVCC_PROGRAM}" CACHE FILEPATH "nvcc, for FindCUDA")

# FindCUDA would take the toolkit of the nvcc on PATH, which may not be the one that snvcc runs.
# That one is asked where it lives, as its path does not say: it may be a script.
execute_process(COMMAND "${SNVCC_PROGRAM}" --dryrun -E probe.cu OUTPUT_QUIET ERROR_VARIABLE snvcc_steps)
if(snvcc_steps MATCHES "#\\$ TOP=([^\n]*)")
  get_filename_component(snvcc_toolkit "${CMAKE_MATCH_1}" REALPATH)
  set(CUDA_TOOLKIT_ROOT_DIR "${snvcc_toolkit}" CACHE PATH "CUDA toolkit")
  set(CUDA_TOOLKIT_ROOT_DIR_INTERNAL "${CUDA_TOOLKIT_ROOT_DIR}" CACHE INTERNAL "")
endif()
