AC_INIT([example], [1])
AC_CONFIG_AUX_DIR([aux])
AM_INIT_AUTOMAKE([foreign])
AC_PROG_CC
AC_PROG_CXX
LT_INIT([disable-static])
AC_PATH_PROG([NVCC], [nvcc])
AC_CONFIG_FILES([Makefile])
AC_OUTPUT
