# Installing and packaging. snvcc finds its files relative to itself, so the tree can be moved.
ROOT = $(DESTDIR)$(PREFIX)
SHARED_FILES := $(shell find share -mindepth 2 -type f)
DOCUMENTS := README.md CHANGELOG.md LICENSE $(wildcard docs/*.md)
PACKAGE = snvcc-$(VERSION)-linux-$(shell uname -m)
DEB = $(BUILD)/snvcc_$(VERSION)_$(shell dpkg --print-architecture 2>/dev/null).deb

.PHONY: install uninstall tarball deb
install: all
	install -Ds -t "$(ROOT)/bin" $(BUILD)/snvcc
	install -Ds -m 644 -t "$(ROOT)/lib/snvcc" $(PRELOADS)
	for file in $(SHARED_FILES); do install -D -m 644 $$file "$(ROOT)/$$file" || exit; done
	for file in $(DOCUMENTS); do install -D -m 644 $$file "$(ROOT)/share/doc/snvcc/$$file" || exit; done

uninstall:
	rm -f "$(ROOT)/bin/snvcc" $(foreach file,$(SHARED_FILES),"$(ROOT)/$(file)")
	rm -rf "$(ROOT)/lib/snvcc" "$(ROOT)/share/snvcc" "$(ROOT)/share/doc/snvcc"

tarball: all
	rm -rf $(BUILD)/tarball
	$(MAKE) install DESTDIR=$(BUILD)/tarball PREFIX=/$(PACKAGE)
	tar -C $(BUILD)/tarball --owner=0 --group=0 -czf $(BUILD)/$(PACKAGE).tar.gz $(PACKAGE)

# nvcc is not a dependency, as it seldom comes from a package that apt knows.
deb: all
	rm -rf $(BUILD)/deb
	$(MAKE) install DESTDIR=$(BUILD)/deb PREFIX=/usr
	mv $(BUILD)/deb/usr/share/zsh/site-functions $(BUILD)/deb/usr/share/zsh/vendor-completions
	cp LICENSE $(BUILD)/deb/usr/share/doc/snvcc/copyright
	install -d -m 755 $(BUILD)/deb/DEBIAN
	printf '%s\n' 'Package: snvcc' 'Version: $(VERSION)' 'Section: devel' 'Priority: optional' \
	    "Architecture: $$(dpkg --print-architecture)" 'Maintainer: The snvcc authors' \
	    "Depends: g++, libc6 (>= $$(getconf GNU_LIBC_VERSION | cut -d' ' -f2))" \
	    'Description: drop-in front end for nvcc' \
	    ' Repairs nvcc commands, adds the targets for the GPUs at hand, and compiles faster.' \
	    > $(BUILD)/deb/DEBIAN/control
	dpkg-deb --root-owner-group --build $(BUILD)/deb $(DEB)
