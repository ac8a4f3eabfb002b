## What all parts of the build share. Each part lists its own sources and tests in a fragment.
ACLOCAL_AMFLAGS = -I m4
AM_CPPFLAGS = -I$(srcdir)/src -D_GNU_SOURCE
AM_CFLAGS = -std=c11 -pthread -fvisibility=hidden -Wall -Wextra $(OPTIMISE_REST)
HOT_CFLAGS = $(AM_CFLAGS) $(OPTIMISE_HOT)
AM_LDFLAGS = $(OPTIMISE_HOT) $(LTO_CFLAGS)

## Each file is compiled once: src/library.am makes libpentad.a from the same objects as the rest.
AM_LIBTOOLFLAGS = --tag=disable-static

bin_PROGRAMS =
pkglibexec_PROGRAMS =
noinst_LTLIBRARIES =
check_PROGRAMS =
BUILT_SOURCES =
CLEANFILES =
EXTRA_DIST = bootstrap .ci/packages.sh

TESTS = $(check_PROGRAMS)
## Those of TESTS that start threads; they also run under ThreadSanitizer.
THREADED_TESTS =
## Definitions that some files are compiled with, and that the linters therefore need.
LINT_CPPFLAGS =

TEST_CPPFLAGS = $(AM_CPPFLAGS) -I$(srcdir)/tests $(CHECK_CFLAGS) \
	-DSOURCE_DIR='"$(abs_srcdir)"' -DBUILD_DIR='"$(abs_builddir)"'
TEST_LIBS = libtestsupport.la engine.o $(CHECK_LIBS)

check_LTLIBRARIES = libtestsupport.la
libtestsupport_la_CPPFLAGS = $(TEST_CPPFLAGS)
libtestsupport_la_SOURCES = tests/support/main.c tests/support/suite.h \
	tests/support/json_run.h tests/support/scratch.c tests/support/scratch.h \
	tests/support/shared.c tests/support/shared.h

## Turns a file into a list of numbers, for C to include.
SPELL_BYTES = $(MKDIR_P) $(@D) && od -An -v -tu1 $? >$@.tmp && \
	sed 's/[0-9][0-9]*/&,/g' $@.tmp >$@ && rm $@.tmp

include src/engine.am
include src/front.am
include src/brain.am
include src/match.am
include src/lab.am
include src/review.am
include src/book.am
include src/serve.am
include src/play.am
include src/solve.am
include src/library.am
include tests/project.am

dist_man_MANS = man/pentad.6 man/pbrain-pentad.6
EXTRA_DIST += docs

install-data-local:
	$(MKDIR_P) '$(DESTDIR)$(docdir)'
	$(INSTALL_DATA) $(srcdir)/README $(srcdir)/docs/*.md '$(DESTDIR)$(docdir)'

uninstall-local:
	for page in README $(srcdir)/docs/*.md; do rm -f '$(DESTDIR)$(docdir)'/"$${page##*/}"; done

## The programs without the libraries, which `./bootstrap run` has no need to wait for.
programs: $(BUILT_SOURCES)
	@$(MAKE) $(AM_MAKEFLAGS) $(bin_PROGRAMS) $(pkglibexec_PROGRAMS)

## Builds and runs only the tests named in SOME.
check-some: programs
	@$(MAKE) $(AM_MAKEFLAGS) check-TESTS TESTS='$(SOME)' check_PROGRAMS=

## Cases tagged `bulk` only repeat what others do with threads, many times over.
check-threads:
	@CK_EXCLUDE_TAGS=bulk $(MAKE) $(AM_MAKEFLAGS) check-some SOME='$(THREADED_TESTS)'

## The preprocessor flags for any file, one a line.
lint-flags: Makefile $(BUILT_SOURCES)
	@printf '%s\n' -std=c11 $(DEFS) -I$(abs_builddir) -I$(abs_builddir)/src -I$(abs_srcdir)/src \
		-I$(abs_srcdir)/src/api -I$(abs_srcdir)/tests $(TEST_CPPFLAGS) $(JANSSON_CFLAGS) \
		$(LINT_CPPFLAGS) >$@

CLEANFILES += lint-flags
.PHONY: programs check-some check-threads
