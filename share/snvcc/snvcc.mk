# Makes a Makefile that does not read CUDA_NVCC use it. Name this file after the Makefile:
#     make -f Makefile -f /usr/local/share/snvcc/snvcc.mk
# In each variable below, the word that names nvcc is replaced and the flags beside it stay.
CUDA_NVCC ?= snvcc
SNVCC_VARIABLES ?= NVCC CUDACC CUDALINK CUDA_CC CUCC CC CXX LD LINK LINKER

# A toolkit that the Makefile names, and that exists, is still the one used.
snvcc_swap = $(foreach word,$1,$(if $(filter nvcc %/nvcc,$(word)),$(CUDA_NVCC) $(wildcard $(word)),$(word)))

define snvcc_wrap
snvcc_original_$1 = $(value $1)
override $1 = $$(call snvcc_swap,$$(snvcc_original_$1))
endef
$(foreach name,$(SNVCC_VARIABLES),$(if $(filter nvcc %/nvcc,$($(name))),$(eval $(call snvcc_wrap,$(name)))))
