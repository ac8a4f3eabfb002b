ACLOCAL_AMFLAGS = -I m4
AM_CPPFLAGS = -I$(srcdir)/src -D_GNU_SOURCE
AM_CFLAGS = -std=c11 -pthread -fvisibility=hidden -Wall -Wextra

bin_PROGRAMS =
pkglibexec_PROGRAMS =
noinst_LTLIBRARIES =
check_PROGRAMS =
TESTS = $(check_PROGRAMS)
CLEANFILES =
EXTRA_DIST =

TEST_CPPFLAGS = $(AM_CPPFLAGS) -I$(srcdir)/tests $(CHECK_CFLAGS) \
	-DSOURCE_DIR='"$(abs_srcdir)"' -DBUILD_DIR='"$(abs_builddir)"'
TEST_LIBS = libtestsupport.la libengine.la $(CHECK_LIBS)

check_LTLIBRARIES = libtestsupport.la
libtestsupport_la_CPPFLAGS = $(TEST_CPPFLAGS)
libtestsupport_la_SOURCES = tests/support/main.c tests/support/suite.h \
	tests/support/shared.c tests/support/shared.h

include src/engine.am
