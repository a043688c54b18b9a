#include "devices/binding/library.h"

#include <dlfcn.h>

namespace pleat {

// With RTLD_NOW a missing symbol is an error here. Bound lazily, it would end the process later.
Library::Library(const std::string& name) : handle_(dlopen(name.c_str(), RTLD_NOW | RTLD_LOCAL)) {
  if (handle_ == nullptr) note_error();
}

void* Library::address_of(const char* name) {
  void* address = dlsym(handle_, name);
  if (address == nullptr) note_error();
  return address;
}

void Library::note_error() {
  const char* message = dlerror();
  error_ = message != nullptr ? message : "the dynamic loader gives no reason";
}

void keep_pleat_loaded() {
  Dl_info self;
  if (dladdr(reinterpret_cast<void*>(keep_pleat_loaded), &self) != 0) {
    dlopen(self.dli_fname, RTLD_NOW | RTLD_NOLOAD | RTLD_NODELETE);
  }
}

}  // namespace pleat
