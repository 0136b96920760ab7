/* Texture and surface references, built on texture and surface objects.
 *
 * The variable that the project declares holds the modes and lives on the host. In each file that
 * declares it, snvcc adds a twin in constant memory, which is what kernels get, and a link between
 * the two. Binding makes an object and copies its handle to every twin. */
#ifndef SNVCC_REFERENCES_H
#define SNVCC_REFERENCES_H
#pragma GCC system_header
#include "reference_binding.h"
#include "reference_fetch.h"
#endif
