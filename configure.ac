AC_INIT([Pentad], [0.1.0], [], [pentad])
AC_CONFIG_SRCDIR([src/api/pentad.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([m4])
AM_INIT_AUTOMAKE([foreign subdir-objects -Wall])
AM_SILENT_RULES([yes])

: "${CFLAGS=-O3 -g}"
AC_PROG_CC
AM_PROG_AR
LT_INIT

AC_ARG_VAR([CC_FOR_BUILD], [C compiler for the table generator, which runs during the build])
AS_IF([test "$cross_compiling" = yes], [: "${CC_FOR_BUILD=cc}"], [: "${CC_FOR_BUILD=$CC}"])

AC_ARG_ENABLE([assertions], [AS_HELP_STRING([--enable-assertions], [check invariants; slow])])
AS_IF([test "$enable_assertions" != yes], [AC_DEFINE([NDEBUG])])

PKG_CHECK_MODULES([JANSSON], [jansson])
PKG_CHECK_MODULES([CHECK], [check])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT
