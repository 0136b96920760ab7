/* Stands in for the SDK samples' header of this name: timers, arguments and comparing results.
 * Sources rely on the standard headers that it brought in. Its image files are not covered. */
#ifndef SNVCC_HELPER_FUNCTIONS_H
#define SNVCC_HELPER_FUNCTIONS_H
#include "helper_string.h"
#include "helper_timer.h"

#include <algorithm>
#include <assert.h>
#include <fstream>
#include <iostream>
#include <math.h>
#include <string>
#include <vector>

/* True if fewer than `threshold`, as a share of all values, differ by more than `epsilon`. */
template <class T, class Bound>
inline bool compareData(const T *reference, const T *data, unsigned count, Bound epsilon,
                        float threshold)
{
    unsigned wrong = 0;
    for (unsigned i = 0; i < count; i++)
        wrong +=
            !(fabs(static_cast<double>(reference[i]) - static_cast<double>(data[i])) <= epsilon);
    return wrong == 0 || static_cast<float>(wrong) < threshold * static_cast<float>(count);
}

inline bool sdkCompareL2fe(const float *reference, const float *data, unsigned count, float epsilon)
{
    double error = 0, norm = 0;
    for (unsigned i = 0; i < count; i++) {
        error += static_cast<double>(reference[i] - data[i]) * (reference[i] - data[i]);
        norm += static_cast<double>(reference[i]) * reference[i];
    }
    return norm >= 1e-7 && sqrt(error / norm) < epsilon;
}

#endif
