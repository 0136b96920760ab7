/* version.h: which snvcc this is. The Makefile defines both. */
#ifndef SNVCC_VERSION_H
#define SNVCC_VERSION_H

extern const char snvcc_version[];
/* A hash of the sources, rules and headers: equal for equal builds on any machine. */
extern const char snvcc_build_id[];

#endif
