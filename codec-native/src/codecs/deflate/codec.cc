#include "codecs/deflate/codec.h"

#include <algorithm>
#include <cstring>

namespace pleat {
namespace {

constexpr int kStoredLevel = 0;

constexpr u8 bit_of(Engine engine) { return 1U << static_cast<u32>(engine); }

// The devices that a route names, the best first. IAA is the quicker to answer, but its short
// history makes larger output, so `auto` lets it write only `fast`.
std::span<const Engine> candidates(const Route& route, Direction direction) {
  static constexpr std::array kDevices{Engine::kIaa, Engine::kQat};
  const bool writes = direction == Direction::kCompress;
  if (route.engine == Engine::kSoftware || (writes && route.level == kStoredLevel)) return {};
  if (direction == Direction::kDecodeRuns) {
    if (route.engine == Engine::kAuto) return std::span<const Engine>(kDevices).first(1);
    if (route.engine != Engine::kIaa && route.engine != Engine::kQplSoftware) return {};
  }
  if (route.engine != Engine::kAuto) return {&route.engine, 1};
  return std::span<const Engine>(kDevices).subspan(writes && route.level != kFastLevel ? 1 : 0);
}

Accelerator* accelerator_of(const Route& route, Engine engine, Direction direction) {
  return route.engines->started(engine, direction, /*proven=*/route.engine == Engine::kAuto);
}

// Cuts a piece evenly, so that no part is too small for a device.
void add_tasks(std::vector<Task>& tasks, const Chooser::Piece& piece, size_t max_size, int level) {
  const size_t size = piece.raw.size();
  const size_t parts = std::max<size_t>(1, (size + max_size - 1) / max_size);
  for (size_t i = 0; i < parts; ++i) {
    const size_t from = size * i / parts;
    const Bytes part = piece.raw.subspan(from, size * (i + 1) / parts - from);
    tasks.push_back({Direction::kCompress, part, part.size(), level, piece.last && i + 1 == parts});
  }
}

// Empty blocks, with which BGZF files end, are no work for a device. And a block that holds its own
// checksum may be two equal ones that a damaged size has joined: a device would decode the first,
// which passes, and need not say that it left the second.
bool is_for_a_device(const Chooser::CheckedBlock& block) {
  return !block.raw.empty() &&
         memmem(block.data.data(), block.data.size(), &block.crc32, sizeof block.crc32) == nullptr;
}

}  // namespace

bool Route::may_wait(Direction direction) const {
  return std::ranges::any_of(candidates(*this, direction), [&](Engine device) {
    return (refused & bit_of(device)) == 0 && accelerator_of(*this, device, direction) != nullptr;
  });
}

Chooser::Choice Chooser::choose(Direction direction, size_t blocks) {
  for (const Engine engine : candidates(route, direction)) {
    Accelerator* accelerator = accelerator_of(route, engine, direction);
    if (accelerator == nullptr) continue;
    const bool is_refused = (route.refused & bit_of(engine)) != 0;
    if (!is_refused && !accelerator->is_resting()) return {engine, accelerator};
    route.engines->counters().add(engine, is_refused ? Fallback::kUnsuitable : Fallback::kResting,
                                  blocks);
  }
  return {};
}

void Chooser::compress(std::span<Piece> pieces) {
  // A framing ends with an empty piece, which is no work for a device to miss.
  const bool is_empty = pieces.size() == 1 && pieces.front().raw.empty();
  const Choice choice = is_empty ? Choice() : choose(Direction::kCompress, pieces.size());
  if (choice.accelerator != nullptr) {
    compress_on(choice, pieces);
    return;
  }
  for (Piece& piece : pieces) piece.size = compress_in_software(piece);
}

void Chooser::compress_on(const Choice& choice, std::span<Piece> pieces) {
  std::vector<Task> tasks;
  std::vector<size_t> ends;
  for (const Piece& piece : pieces) {
    add_tasks(tasks, piece, choice.accelerator->limits().max_piece, route.level);
    ends.push_back(tasks.size());
  }
  Batch batch(*choice.accelerator, tasks, route.engines->deadline());
  for (size_t i = 0, next = 0; i < pieces.size(); ++i) {
    Piece& piece = pieces[i];
    size_t size = 0;
    bool fits = true;
    for (; next < ends[i]; ++next) {
      const size_t part = place(choice, batch, tasks[next], piece.out.subspan(size));
      fits = fits && part != 0;
      size += part;
    }
    piece.size = fits ? size : 0;
    // This much room is promised to be enough, and only software keeps that promise.
    if (!fits && piece.out.size() >= max_deflated_size(piece.raw.size())) {
      fall_back(choice, {Fallback::kUnsuitable}, &batch);
      piece.size = compress_in_software(piece);
    }
  }
}

// Writes the batch's next task to `out`. Returns its size, or 0 if it does not fit.
size_t Chooser::place(const Choice& choice, Batch& batch, const Task& task, MutableBytes out) {
  const Clock::time_point start = Clock::now();
  const Answer answer = batch.next();
  const Bytes piece = answer.fallback ? Bytes()
                                      : verifier_.piece(software_, choice.accelerator->limits(),
                                                        task, answer.output);
  if (piece.empty()) {
    fall_back(choice, answer, &batch);
    return compress_in_software({task.input, task.last, out});
  }
  if (piece.size() > out.size()) return 0;
  count(choice, Direction::kCompress, Work::since(start, task.raw_size, piece.size()));
  std::ranges::copy(piece, out.begin());
  return piece.size();
}

size_t Chooser::compress_in_software(const Piece& piece) {
  const Bytes raw = piece.raw;
  const Bytes with_history(raw.data() - piece.history, piece.history + raw.size());
  const Clock::time_point start = Clock::now();
  const size_t size =
      software_.compress(route.level, with_history, piece.last, piece.out, piece.history);
  // Hosts store what does not fit as it is.
  count({}, Direction::kCompress, Work::since(start, raw.size(), size != 0 ? size : raw.size()));
  return size;
}

Inflated Chooser::decompress(Bytes data, MutableBytes out) {
  const Clock::time_point start = Clock::now();
  const Inflated result = software_.decompress(data, out);
  if (result.status == Status::kOk) {
    count({}, Direction::kDecompress, Work::since(start, result.produced, result.consumed));
  }
  return result;
}

Chooser::Checked Chooser::decompress(std::span<const CheckedBlock> blocks) {
  const auto has_bytes = [](const CheckedBlock& block) { return !block.raw.empty(); };
  const Choice choice = choose(Direction::kDecompress, std::ranges::count_if(blocks, has_bytes));
  std::vector<Task> tasks;
  std::vector<bool> offered;
  std::optional<Batch> batch;
  if (choice.accelerator != nullptr) {
    for (const CheckedBlock& block : blocks) {
      offered.push_back(is_for_a_device(block));
      if (offered.back()) tasks.push_back({Direction::kDecompress, block.data, block.raw.size()});
    }
    batch.emplace(*choice.accelerator, tasks, route.engines->deadline());
  }

  for (size_t i = 0; i < blocks.size(); ++i) {
    const CheckedBlock& block = blocks[i];
    std::optional<Answer> answer;
    if (batch && offered[i]) {
      const Clock::time_point start = Clock::now();
      answer = batch->next();
      const Bytes output = answer->output;
      if (output.size() == block.raw.size() &&
          libdeflate_crc32(0, output.data(), output.size()) == block.crc32) {
        std::ranges::copy(output, block.raw.begin());
        count(choice, Direction::kDecompress, Work::since(start, output.size(), block.data.size()));
        continue;
      }
    }
    // If software fails too, the data is at fault and the device is not.
    const Status status = decompress_in_software(block);
    if (status != Status::kOk) return {i, status};
    if (answer && batch) fall_back(choice, *answer, &*batch);
  }
  return {blocks.size(), Status::kOk};
}

Status Chooser::decompress_in_software(const CheckedBlock& block) {
  const Clock::time_point start = Clock::now();
  const Status status = software_.decompress_checked(block.data, block.raw, block.crc32);
  if (status == Status::kOk) {
    count({}, Direction::kDecompress, Work::since(start, block.raw.size(), block.data.size()));
  }
  return status;
}

Status Chooser::decompress_on_trust(Bytes data, MutableBytes raw) {
  const Choice choice = choose(Direction::kDecompress, 1);
  if (choice.accelerator == nullptr) return fill_in_software(data, raw);

  const Clock::time_point start = Clock::now();
  const Task task{Direction::kDecompress, data, raw.size()};
  Batch batch(*choice.accelerator, {&task, 1}, route.engines->deadline());
  const Answer answer = batch.next();
  if (answer.output.size() == raw.size()) {
    std::ranges::copy(answer.output, raw.begin());
    trusted_.push_back({choice, Work::since(start, raw.size(), data.size())});
    return Status::kOk;
  }
  const Status status = fill_in_software(data, raw);
  if (status == Status::kOk) fall_back(choice, answer, nullptr);
  return status;
}

Status Chooser::fill_in_software(Bytes data, MutableBytes raw) {
  const Inflated result = decompress(data, raw);
  const bool is_exact = result.status == Status::kOk && result.consumed == data.size() &&
                        result.produced == raw.size();
  return is_exact ? Status::kOk : Status::kMalformed;
}

std::optional<scan::Cursor> Chooser::decode_runs(const scan::Kernels& kernels,
                                                 const scan::Runs& runs, scan::ColumnVector out) {
  const Clock::time_point start = Clock::now();
  const std::optional<RunTask> task =
      route.may_wait(Direction::kDecodeRuns) ? RunTask::of(runs, out) : std::nullopt;
  if (task) {
    const Choice choice = choose(Direction::kDecodeRuns, 1);
    if (choice.accelerator != nullptr && decode_runs_on(choice, kernels, *task, out)) {
      count(choice, Direction::kDecodeRuns,
            Work::since(start, out.bytes().size(), task->end().offset - runs.start.offset));
      return task->end();
    }
  }
  const std::optional<scan::Cursor> end = kernels.decode(runs, out);
  if (end) {
    count({}, Direction::kDecodeRuns,
          Work::since(start, out.bytes().size(), end->offset - runs.start.offset));
  }
  return end;
}

bool Chooser::decode_runs_on(const Choice& choice, const scan::Kernels& kernels,
                             const RunTask& task, scan::ColumnVector out) {
  RunRecord& record = choice.accelerator->run_record();
  if (record.is_barred.load(kRelaxed)) {
    fall_back(choice, {Fallback::kUnsuitable}, nullptr);
    return false;
  }
  Batch batch(*choice.accelerator, {&task.task(), 1}, route.engines->deadline());
  const Answer answer = batch.next();
  std::atomic<bool>& is_proven = record.is_proven[task.shape()];
  if (task.accept(answer, kernels, /*in_full=*/!is_proven.load(kRelaxed), out)) {
    is_proven.store(true, kRelaxed);
    return true;
  }
  // A work queue may allow deflate and not this, which must not cost it its deflate.
  const Fallback reason = answer.fallback.value_or(Fallback::kWrongOutput);
  if (!is_proven.load(kRelaxed) &&
      (reason == Fallback::kFailed || reason == Fallback::kWrongOutput)) {
    record.is_barred.store(true, kRelaxed);
    route.engines->counters().add(choice.engine, reason, 1, answer.status);
  } else {
    fall_back(choice, answer, nullptr);
  }
  return false;
}

void Chooser::confirm_trusted() {
  for (const auto& [choice, work] : trusted_) count(choice, Direction::kDecompress, work);
}

void Chooser::blame_trusted() {
  for (const Trusted& trusted : trusted_) fall_back(trusted.choice, {}, nullptr);
}

void Chooser::count(const Choice& choice, Direction direction, const Work& work) const {
  if (choice.accelerator != nullptr) choice.accelerator->note_success();
  if (route.engines != nullptr) route.engines->counters().add(choice.engine, direction, work);
}

// An answer that gives no reason had output, which was wrong.
void Chooser::fall_back(const Choice& choice, const Answer& answer, Batch* batch) {
  const Fallback reason = answer.fallback.value_or(Fallback::kWrongOutput);
  route.engines->counters().add(choice.engine, reason, 1, answer.status);
  switch (reason) {
    case Fallback::kAbsent:
    case Fallback::kFailed:
    case Fallback::kWrongOutput:
      choice.accelerator->note_failure();
      break;
    case Fallback::kUnsuitable:
      route.refused |= bit_of(choice.engine);
      if (batch != nullptr) batch->stop(reason);
      break;
    default:
      break;
  }
}

}  // namespace pleat
