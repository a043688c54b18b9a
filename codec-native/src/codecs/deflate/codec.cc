#include "codecs/deflate/codec.h"

#include <algorithm>
#include <cstring>

namespace pleat {
namespace {

// Cuts a piece evenly, so that no part is too small for a device.
void add_tasks(std::vector<Task>& tasks, const DeflateCodec::Piece& piece, size_t max_size,
               int level) {
  const size_t size = piece.raw.size();
  const size_t parts = std::max<size_t>(1, (size + max_size - 1) / max_size);
  for (size_t i = 0; i < parts; ++i) {
    const size_t from = size * i / parts;
    const Bytes part = piece.raw.subspan(from, size * (i + 1) / parts - from);
    tasks.push_back({Direction::kCompress, part, part.size(), level, piece.last && i + 1 == parts});
  }
}

// The empty block that ends a BGZF file is not worth a device. A block that contains its own
// checksum may be two equal blocks that a damaged size has joined. A device would decode the first,
// which passes the check, and might not report the input that it left.
bool is_for_a_device(const DeflateCodec::CheckedBlock& block) {
  return !block.raw.empty() &&
         memmem(block.data.data(), block.data.size(), &block.crc32, sizeof block.crc32) == nullptr;
}

}  // namespace

void DeflateCodec::compress(std::span<Piece> pieces) {
  // A framing ends with an empty piece, which must not count as a fallback.
  const bool is_empty = pieces.size() == 1 && pieces.front().raw.empty();
  Offload* device = is_empty ? nullptr : route_.choose(Direction::kCompress, pieces.size());
  if (device != nullptr) {
    compress_on(*device, pieces);
    return;
  }
  for (Piece& piece : pieces) piece.size = compress_in_software(piece);
}

void DeflateCodec::compress_on(Offload& device, std::span<Piece> pieces) {
  std::vector<Task> tasks;
  std::vector<size_t> ends;
  for (const Piece& piece : pieces) {
    add_tasks(tasks, piece, device.limits().max_piece, route_.level());
    ends.push_back(tasks.size());
  }
  const std::unique_ptr<Answers> answers = device.offer(tasks);
  for (size_t i = 0, next = 0; i < pieces.size(); ++i) {
    Piece& piece = pieces[i];
    size_t size = 0;
    bool fits = true;
    for (; next < ends[i]; ++next) {
      const size_t part = place(device, *answers, tasks[next], piece.out.subspan(size));
      fits = fits && part != 0;
      size += part;
    }
    piece.size = fits ? size : 0;
    // Callers rely on this much room being enough, which only software guarantees.
    if (!fits && piece.out.size() >= max_deflated_size(piece.raw.size())) {
      device.fall_back({Fallback::kUnsuitable}, answers.get());
      piece.size = compress_in_software(piece);
    }
  }
}

// Writes the answer to the next task to `out`. Returns its size, or 0 if it does not fit.
size_t DeflateCodec::place(Offload& device, Answers& answers, const Task& task, MutableBytes out) {
  const Clock::time_point start = Clock::now();
  const Answer answer = answers.next();
  const Bytes piece =
      answer.fallback
          ? Bytes()
          : contexts_.verifier.piece(contexts_.software, device.limits(), task, answer.output);
  if (piece.empty()) {
    device.fall_back(answer, &answers);
    return compress_in_software({task.input, task.last, out});
  }
  if (piece.size() > out.size()) return 0;
  device.count(Direction::kCompress, Work::since(start, task.raw_size, piece.size()));
  std::ranges::copy(piece, out.begin());
  return piece.size();
}

size_t DeflateCodec::compress_in_software(const Piece& piece) {
  const Bytes raw = piece.raw;
  const Bytes with_history(raw.data() - piece.history, piece.history + raw.size());
  const Clock::time_point start = Clock::now();
  const size_t size = contexts_.software.compress(route_.level(), with_history, piece.last,
                                                  piece.out, piece.history);
  // Hosts store what does not fit as it is.
  route_.count_software(Direction::kCompress,
                        Work::since(start, raw.size(), size != 0 ? size : raw.size()));
  return size;
}

Inflated DeflateCodec::decompress(Bytes data, MutableBytes out) {
  const Clock::time_point start = Clock::now();
  const Inflated result = contexts_.software.decompress(data, out);
  if (result.status == Status::kOk) {
    route_.count_software(Direction::kDecompress,
                          Work::since(start, result.produced, result.consumed));
  }
  return result;
}

DeflateCodec::Checked DeflateCodec::decompress(std::span<const CheckedBlock> blocks) {
  const auto has_bytes = [](const CheckedBlock& block) { return !block.raw.empty(); };
  Offload* device = route_.choose(Direction::kDecompress, std::ranges::count_if(blocks, has_bytes));
  std::vector<Task> tasks;
  std::vector<bool> offered;
  std::unique_ptr<Answers> answers;
  if (device != nullptr) {
    for (const CheckedBlock& block : blocks) {
      offered.push_back(is_for_a_device(block));
      if (offered.back()) tasks.push_back({Direction::kDecompress, block.data, block.raw.size()});
    }
    answers = device->offer(tasks);
  }

  for (size_t i = 0; i < blocks.size(); ++i) {
    const CheckedBlock& block = blocks[i];
    std::optional<Answer> answer;
    if (answers && offered[i]) {
      const Clock::time_point start = Clock::now();
      answer = answers->next();
      const Bytes output = answer->output;
      if (output.size() == block.raw.size() &&
          libdeflate_crc32(0, output.data(), output.size()) == block.crc32) {
        std::ranges::copy(output, block.raw.begin());
        device->count(Direction::kDecompress, Work::since(start, output.size(), block.data.size()));
        continue;
      }
    }
    // If software fails too, the data is at fault and the device is not.
    const Status status = decompress_in_software(block);
    if (status != Status::kOk) return {i, status};
    if (answer) device->fall_back(*answer, answers.get());
  }
  return {blocks.size(), Status::kOk};
}

Status DeflateCodec::decompress_in_software(const CheckedBlock& block) {
  const Clock::time_point start = Clock::now();
  const Status status = contexts_.software.decompress_checked(block.data, block.raw, block.crc32);
  if (status == Status::kOk) {
    route_.count_software(Direction::kDecompress,
                          Work::since(start, block.raw.size(), block.data.size()));
  }
  return status;
}

Status DeflateCodec::fill_on_trust(Bytes data, MutableBytes raw) {
  Offload* device = trusts_devices_ ? route_.choose(Direction::kDecompress, 1) : nullptr;
  if (device == nullptr) return fill_in_software(data, raw);

  const Clock::time_point start = Clock::now();
  const Task task{Direction::kDecompress, data, raw.size()};
  const std::unique_ptr<Answers> answers = device->offer({&task, 1});
  const Answer answer = answers->next();
  if (answer.output.size() == raw.size()) {
    std::ranges::copy(answer.output, raw.begin());
    trusted_.push_back({device, Work::since(start, raw.size(), data.size())});
    return Status::kOk;
  }
  const Status status = fill_in_software(data, raw);
  if (status == Status::kOk) device->fall_back(answer, nullptr);
  return status;
}

Status DeflateCodec::fill_in_software(Bytes data, MutableBytes raw) {
  const Inflated result = decompress(data, raw);
  const bool is_exact = result.status == Status::kOk && result.consumed == data.size() &&
                        result.produced == raw.size();
  return is_exact ? Status::kOk : Status::kMalformed;
}

void DeflateCodec::report_trusted(bool was_right) {
  for (const auto& [device, work] : trusted_) {
    if (was_right) {
      device->count(Direction::kDecompress, work);
    } else {
      device->fall_back({Fallback::kWrongOutput}, nullptr);
    }
  }
}

}  // namespace pleat
