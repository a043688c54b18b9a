#include "scan/isa/table.h"

namespace pleat::PLEAT_LEVEL::columns {

constinit const column::Kernels kKernels{count, filter, spread, range,     member,
                                         index, decode, sum,    sum_by_key};

}  // namespace pleat::PLEAT_LEVEL::columns
