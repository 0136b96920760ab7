CUDA_DIR = /usr/local/cuda-10.1
NVCC = $(CUDA_DIR)/bin/nvcc -m64
FLAGS = -arch=sm_20 -mavx -Wall -pthread

app: main.o offset.o
	$(NVCC) $(FLAGS) $^ -o $@
main.o: main.cu
	$(NVCC) $(FLAGS) -MMD -c $<
offset.o: offset.c
	$(NVCC) -c $<

-include main.d
