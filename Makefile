# `make` builds build/snvcc. The other targets are listed in docs/development.md.
VERSION := 0.1.0
PREFIX ?= /usr/local
BUILD ?= build

CFLAGS ?= -O2 -g
WARNINGS := -Wall -Wextra -Wshadow -Wformat=2 -Wno-format-nonliteral -Wstrict-prototypes $(WERROR)
PROJECT_FLAGS := -std=gnu11 -D_GNU_SOURCE -Isrc $(WARNINGS)
LIBRARIES := inih yaml-0.1 jansson libelf libxxhash
# Linked statically: loading five shared libraries would double the cost of a call.
LIBS = -Wl,-Bstatic $(shell pkg-config --static --libs $(LIBRARIES)) -Wl,-Bdynamic -ldl -lutil
COMPILE = $(CC) $(PROJECT_FLAGS) $(CPPFLAGS) $(CFLAGS) $(SANITIZE)

RULES := $(sort $(wildcard rules/*.yaml))
LIBRARY_SOURCES := $(filter-out %_main.c,$(sort $(wildcard src/*/*.c)))
LIBRARY_OBJECTS := $(LIBRARY_SOURCES:%.c=$(BUILD)/obj/%.o)
WRAPPER_OBJECTS := $(patsubst %.c,$(BUILD)/obj/%.o,$(sort $(wildcard wrapper/*.c)))
GENERATED_OBJECTS := $(BUILD)/obj/builtin_rules.o $(BUILD)/obj/version.o
PRELOADS := $(BUILD)/libsnvcc-exec.so $(BUILD)/libsnvcc-flush.so
IDENTITY := $(RULES) $(sort $(wildcard src/*/*.[ch] wrapper/*.[ch] share/snvcc/compat/*.h share/snvcc/compat/*/*.h))

.PHONY: all clean demo
.DELETE_ON_ERROR:
all: $(BUILD)/snvcc $(PRELOADS)

# With -no-pie the table of rules needs no relocation at each start.
$(BUILD)/snvcc: $(WRAPPER_OBJECTS) $(GENERATED_OBJECTS) $(BUILD)/libsnvcc.a
	$(COMPILE) $(LDFLAGS) -no-pie -Wl,--export-dynamic-symbol=snvcc_version $^ $(LIBS) -o $@

$(BUILD)/libsnvcc.a: $(LIBRARY_OBJECTS)
	rm -f $@
	$(AR) rcsP $@ $^

$(BUILD)/obj/%.o: %.c | $(BUILD)/obj/libraries-found
	@mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c $< -o $@

$(BUILD)/obj/%.o: $(BUILD)/obj/%.c
	$(COMPILE) -c $< -o $@

$(BUILD)/obj/libraries-found:
	@pkg-config --exists $(LIBRARIES) || { echo "snvcc needs $(LIBRARIES); run: sh share/setup.sh" >&2; exit 1; }
	@mkdir -p $(@D) && touch $@

$(BUILD)/obj/embed-rules: $(BUILD)/obj/src/rules/embed_main.o $(BUILD)/libsnvcc.a
	$(COMPILE) $(LDFLAGS) $^ $(LIBS) -o $@

$(BUILD)/obj/builtin_rules.c: $(BUILD)/obj/embed-rules $(RULES)
	$< $(RULES) > $@

$(BUILD)/obj/version.c: $(IDENTITY) Makefile | $(BUILD)/obj/libraries-found
	@printf 'const char snvcc_version[] = "%s", snvcc_build_id[] = "%s";\n' \
	    $(VERSION) "$$(cat $(IDENTITY) | sha256sum | cut -c1-32)" > $@

# These are loaded into other people's programs, so they are never built with a sanitizer, and are
# linked to load quickly.
PRELOAD_COMPILE = $(CC) $(PROJECT_FLAGS) $(CPPFLAGS) $(CFLAGS) -fPIC -fvisibility=hidden -shared \
    -fno-plt -nostartfiles $(LDFLAGS) -Wl,-z,noseparate-code $(filter %.c,$^) -ldl -o $@
$(BUILD)/libsnvcc-exec.so: $(wildcard wrapper/preload/hooks.c wrapper/preload/redirect.c wrapper/preload/*.h)
	@mkdir -p $(@D)
	$(PRELOAD_COMPILE)
$(BUILD)/libsnvcc-flush.so: wrapper/preload/flush.c wrapper/preload/protocol.h
	@mkdir -p $(@D)
	$(PRELOAD_COMPILE)

DEMO := -arch=sm_20 -fcilkplus -Wall share/snvcc/doctor.cu -o $(BUILD)/demo
demo: all
	@echo '$$ nvcc $(DEMO)'; ! nvcc $(DEMO)
	@echo; echo '$$ snvcc --explain $(DEMO)'; $(BUILD)/snvcc --explain $(DEMO)
	@echo; echo '$$ snvcc $(DEMO)'; $(BUILD)/snvcc $(DEMO)
	@echo; echo '$$ snvcc --inspect $(BUILD)/demo'; $(BUILD)/snvcc --inspect $(BUILD)/demo

clean:
	rm -rf $(BUILD) $(SANITIZED)

include share/install.mk tests/tests.mk

-include $(LIBRARY_OBJECTS:.o=.d) $(WRAPPER_OBJECTS:.o=.d) $(BUILD)/obj/src/rules/embed_main.d
