/* jansson_private_config.h: the rest of what Jansson's configure script would find. */
#define HAVE_ATOMIC_BUILTINS 1
#define HAVE_STDINT_H 1
#define HAVE_SYS_TYPES_H 1
#define HAVE_UNISTD_H 1
