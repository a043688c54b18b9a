// A vendor's shared library, found at run time.
#pragma once

#include <string>

namespace pleat {

// It is never closed, because it has threads of its own and may have jobs on a device.
class Library {
 public:
  explicit Library(const std::string& name);

  // Sets `function`, and says whether the library has it.
  template <class Function>
  bool find(const char* name, Function*& function) {
    function = reinterpret_cast<Function*>(address_of(name));
    return function != nullptr;
  }

  [[nodiscard]] bool is_loaded() const { return handle_ != nullptr; }

  // What the dynamic loader said of its last failure.
  [[nodiscard]] const std::string& error() const { return error_; }

 private:
  void* address_of(const char* name);
  void note_error();

  void* handle_;
  std::string error_;
};

// Keeps Pleat's own code mapped when its class loader goes.
void keep_pleat_loaded();

}  // namespace pleat
