/* Device variables named by string. snvcc passes such an argument through snvcc::symbol, and ends
 * the file with the function that knows its variables. */
#ifndef SNVCC_SYMBOLS_H
#define SNVCC_SYMBOLS_H
#pragma GCC system_header

static const void *snvcc_find_symbol(const char *name);

namespace snvcc
{
inline bool same(const char *a, const char *b)
{
    return __builtin_strcmp(a, b) == 0;
}

/* What names no variable is passed on as the toolkit would have taken it: by its own address. */
static inline const void *named_or(const char *name, const void *otherwise)
{
    const void *variable = name ? snvcc_find_symbol(name) : 0;
    return variable ? variable : otherwise;
}

template <class T> static inline const T &symbol(const T &variable)
{
    return variable;
}

template <__SIZE_TYPE__ N> static inline const void *symbol(const char (&name)[N])
{
    return named_or(__builtin_memchr(name, 0, N) ? name : 0, name);
}

template <class Char> struct if_char {
};
template <> struct if_char<char> {
    typedef const void *type;
};
template <> struct if_char<const char> : if_char<char> {
};

template <class Char> static inline typename if_char<Char>::type symbol(Char *const &name)
{
    return named_or(name, &name);
}
} // namespace snvcc

#endif
