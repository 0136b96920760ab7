project('example', 'c', 'cuda')
executable('app', 'main.cu', 'offset.c',
  c_args: '-I' + get_option('toolkit_headers'),
  cuda_args: ['-arch=sm_20', '-mavx', '-Wall', '-funroll-loops'])
