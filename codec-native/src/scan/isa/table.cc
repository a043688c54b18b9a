#include "scan/isa/table.h"

namespace pleat::PLEAT_ISA::scan_kernels {

constinit const scan::Kernels kKernels{count, filter, spread, range,     member,
                                       index, decode, sum,    sum_by_key};

}  // namespace pleat::PLEAT_ISA::scan_kernels
