# libtool gives nvcc a bare -fPIC, which plain nvcc refuses.
lib_LTLIBRARIES = libexample.la
libexample_la_SOURCES = main.cu offset.c
libexample_la_CPPFLAGS = -I$(CUDA_HEADERS)
libexample_la_LIBADD = -L$(CUDA_LIBRARIES) -lcudart_static -lstdc++ -ldl -lrt -lpthread
bin_PROGRAMS = app
app_SOURCES =
app_LDADD = libexample.la

.cu.lo:
	$(LIBTOOL) --tag=CXX --mode=compile $(NVCC) -arch=sm_20 -mavx -Wall -MMD -MT $@ -MF $*.d -c $< -o $@

-include main.d
