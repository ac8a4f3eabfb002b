## What all parts of the build share. The three fragments list the sources.
ACLOCAL_AMFLAGS = -I m4
AM_CPPFLAGS = -I$(srcdir)/src -D_GNU_SOURCE
AM_CFLAGS = -std=c11 -pthread -fvisibility=hidden $(WARNINGS) $(OPTIMISE)
AM_LDFLAGS = $(OPTIMISE_HOT) $(LTO_CFLAGS)
WARNINGS = -Wall -Wextra
OPTIMISE = $(OPTIMISE_REST)

## Each file is compiled once: src/library.am makes libpentad.a from the same objects as the rest.
AM_LIBTOOLFLAGS = --tag=disable-static

BUILT_SOURCES =
CLEANFILES = $(BUILT_SOURCES)
noinst_LIBRARIES =
## Naming the folder `ports` would take the build's folder of that name too.
EXTRA_DIST = bootstrap .ci/packages.sh docs examples \
	$(srcdir)/ports/*.sh ports/config ports/libraries.mk \
	$(srcdir)/src/*/*.h $(srcdir)/src/*/*/*.h

## Turns standard input into a list of numbers, for C to include.
SPELL_BYTES = od -An -v -tu1 | sed 's/[0-9][0-9]*/&,/g' >$@.tmp && mv $@.tmp $@
## The same as a string, which compiles many times faster but ends in a NUL.
SPELL_STRING = od -An -v -to1 | tr ' ' '\\' | sed 's/.*/"&"/' >$@.tmp && mv $@.tmp $@

include src/library.am
include src/programs.am
include tests/tests.am

dist_man_MANS = man/pentad.6 man/pbrain-pentad.6

examplesdir = $(pkgdatadir)/examples
dist_examples_DATA = data/examples/game.pgn data/examples/games.csv data/examples/midgame.txt \
	data/examples/moves.txt data/examples/puzzle.txt data/examples/renju.txt

install-data-local:
	$(MKDIR_P) '$(DESTDIR)$(docdir)'
	$(INSTALL_DATA) $(srcdir)/README $(srcdir)/docs/*.md '$(DESTDIR)$(docdir)'

uninstall-local:
	for page in README $(srcdir)/docs/*.md; do rm -f '$(DESTDIR)$(docdir)'/"$${page##*/}"; done

built-sources: $(BUILT_SOURCES)
.PHONY: built-sources

## The preprocessor flags for any file, one a line.
lint-flags: Makefile $(BUILT_SOURCES)
	@printf '%s\n' -std=c11 $(DEFS) -I$(abs_builddir) -I$(abs_srcdir)/src -I$(abs_srcdir)/tests \
		$(AM_CPPFLAGS) $(PROGRAM_CPPFLAGS) $(TEST_CPPFLAGS) >$@
CLEANFILES += lint-flags
