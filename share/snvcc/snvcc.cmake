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

# FindCUDA looks for the toolkit beside that program, so it is told where the real one is.
execute_process(COMMAND "${SNVCC_PROGRAM}" --explain=json OUTPUT_VARIABLE snvcc_report)
if(snvcc_report MATCHES "\"nvcc\": \"([^\"]*)/bin/nvcc\"")
  set(CUDA_TOOLKIT_ROOT_DIR "${CMAKE_MATCH_1}" CACHE PATH "CUDA toolkit")
  set(CUDA_TOOLKIT_ROOT_DIR_INTERNAL "${CMAKE_MATCH_1}" CACHE INTERNAL "")
endif()
