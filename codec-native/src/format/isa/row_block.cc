// The data of a row block:
//
//   lead size | trail size | bulk | chain of rows
//
// The lead and the trail are whatever lies before and after the rows. They start the bulk.

#include "format/isa/row_block.h"

#include <vector>

#include "encodings/text/section.h"
#include "format/isa/hints.h"
#include "layouts/row_chain.h"

namespace pleat::PLEAT_ISA {
namespace {

// Enough for any block that the encoder writes. A usual one touches a few hundred KiB.
constexpr size_t kScratchSize = size_t{16} << 20;
constexpr size_t kKeptSize = size_t{4} << 20;

// A longer lead or trail makes a block of its own, for the general compressor.
constexpr u32 kMaxEdge = 4096;

// From time to time the general compressor is tried on this much of a block, in case it is smaller.
constexpr size_t kRivalSample = size_t{32} * 1024;

// Each encoding's recent losses are stored under its tag. At the root of a block, these two tags
// stand for coding the whole block as rows, and as bytes.
constexpr Tag kRowsTrial = "record"_tag;
constexpr Tag kRivalTrial = "bulk text"_tag;
constexpr u32 kLongestRivalPause = 255;
constexpr u32 kLongestRowsPause = 15;

// Columns that overdraw the budget are used only if the general compressor's output is larger by
// one part in this many.
constexpr size_t kDearRowsSave = 8;

// What the encoder may use for one block.
struct Means {
  Tags tags;
  GeneralCodec& general;
  Compressor compressor;
};

class RowBlockCodec final : public RowCodec {
 public:
  Output encode(u32 version, GeneralCodec& general, Bytes input, bool ending, Compressor compressor,
                std::unique_ptr<RowHints>* hints) override {
    const auto size = static_cast<u32>(input.size());
    start_block();
    // Kernels read past the last row. While more input is to come, its last bytes serve for that.
    const Bytes block =
        !ending && size > kMaxEdge ? input.first(size - kSlack) : padded_copy(input);
    const std::optional<RowChain> chain = find_rows(scratch_, block);
    if (!chain) return {size, {}};
    if (chain->start > kMaxEdge) return {chain->start, {}};

    const u32 consumed = ending && size - chain->end <= kMaxEdge ? size : chain->end;
    return {consumed, write_if_smaller(block.first(consumed), *chain,
                                       {tags_of_version(version), general, compressor},
                                       hints_for(chain->layout, hints))};
  }

  [[nodiscard]] Tags tags_written() const override { return tags_written_; }

  Status decode(u32 version, GeneralCodec& general, Bytes data, MutableBytes out,
                u32 raw_size) override {
    try {
      start_block();
      Decoder decoder{Reader(padded_copy(data)), {}, scratch_, kept_, general, zeros_.data(),
                      tags_of_version(version)};
      const bool has_room = out.size() >= raw_size + kWordSize;
      u8* block = has_room ? out.data() : scratch_.bytes(raw_size);
      read_block(decoder, block, raw_size);
      if (!has_room) copy_bytes({block, raw_size}, out.data());
      return Status::kOk;
    } catch (const Rejected&) {
      return Status::kMalformed;
    }
  }

 private:
  void start_block() {
    scratch_.clear();
    kept_.clear();
  }

  Bytes padded_copy(Bytes input) {
    u8* copy = scratch_.bytes(input.size());
    copy_bytes(input, copy);
    return {copy, input.size()};
  }

  MutableBytes buffer(size_t size) { return {scratch_.bytes(size), size}; }

  LayoutHints& hints_for(RowLayout layout, std::unique_ptr<RowHints>* hints) {
    if (hints == nullptr) {
      no_hints_.reset();
      return no_hints_;
    }
    if (!*hints) *hints = std::make_unique<TaskHints>();
    return static_cast<TaskHints&>(**hints).of(layout);
  }

  Bytes write_if_smaller(Bytes raw, const RowChain& chain, const Means& means, LayoutHints& hints) {
    hints.start_block(raw.size());
    if (hints.budget.is_overdrawn()) return {};
    const Site site = site_of(raw.data(), chain, means.compressor);
    const Trials::Place trials = hints.trials().at(site);
    if (!trials.is_due(site, kRowsTrial, kLongestRowsPause)) return {};
    const auto [data, bulk_size] = write_block(raw, chain, site, means, hints);

    bool is_worth_it = !data.empty() && data.size() < raw.size();
    if (is_worth_it && trials.is_due(site, kRivalTrial, kLongestRivalPause)) {
      const size_t rival = rival_size(raw, data.size(), means, hints.budget);
      const bool is_dear = hints.budget.is_overdrawn(raw.size() - bulk_size);
      is_worth_it = data.size() + (is_dear ? data.size() / kDearRowsSave : 0) <= rival;
      if (!is_worth_it) trials.won(kRivalTrial);
      if (rival > data.size() * 3 / 2) trials.rule_out(kRivalTrial);
    }
    if (!is_worth_it) {
      hints.budget.regret();
      return {};
    }
    hints.budget.spare(raw.size() - bulk_size);
    trials.won(kRowsTrial);
    return data;
  }

  struct Written {
    // Empty if the block is past a limit of the format.
    Bytes data;
    // How many of its bytes the general compressor got.
    size_t bulk_size;
  };

  Written write_block(Bytes raw, const RowChain& chain, Site site, const Means& means,
                      LayoutHints& hints) {
    try {
      Encoder encoder{raw.data(),
                      Writer(buffer(2 * raw.size() + kSlack)),
                      Writer(buffer(raw.size())),
                      scratch_,
                      kept_,
                      hints.budget,
                      hints.trials(),
                      hints.advisor(),
                      means.general,
                      means.compressor,
                      means.tags};
      const Bytes lead = raw.first(chain.start);
      const Bytes trail = raw.subspan(chain.end);
      encoder.bulk.bytes(lead);
      encoder.bulk.bytes(trail);
      write_chain(encoder, chain, site);

      Writer out(buffer(4 * raw.size() + kSlack));
      out.varint(lead.size());
      out.varint(trail.size());
      write_section(encoder, out, encoder.bulk.written(), true);
      out.bytes(encoder.out.written());
      tags_written_ |= encoder.tags_written;
      return {out.written(), encoder.bulk.written().size()};
    } catch (const Rejected&) {
      return {};
    }
  }

  // The general compressor's size. It is estimated from a sample, and measured in full only if the
  // estimate is below the size as rows.
  size_t rival_size(Bytes raw, size_t size_as_rows, const Means& means, Budget& budget) {
    const MutableBytes packed = buffer(2 * raw.size() + kSlack);
    const Bytes sample = raw.first(std::min(raw.size(), kRivalSample));
    const auto [size, work] = means.general.try_out(means.compressor, sample, packed);
    budget.gauge(work, sample.size());
    const size_t estimate = size * raw.size() / sample.size();
    const bool is_settled = sample.size() == raw.size() || estimate >= size_as_rows;
    return is_settled ? estimate : means.general.compress(means.compressor, raw, packed).size;
  }

  static void read_block(Decoder& decoder, u8* block, u32 raw_size) {
    const u32 lead_size = decoder.in.varint(raw_size);
    const u32 trail_size = decoder.in.varint(raw_size - lead_size);
    decoder.bulk = Reader(read_section(decoder, raw_size));
    const u8* lead = decoder.bulk.take(lead_size);
    const u8* trail = decoder.bulk.take(trail_size);
    read_chain(decoder, block, lead_size, raw_size - trail_size);
    require(decoder.in.at_end() && decoder.bulk.at_end());
    std::memcpy(block, lead, lead_size);
    std::memcpy(block + raw_size - trail_size, trail, trail_size);
  }

  Arena scratch_{kScratchSize};
  Arena kept_{kKeptSize};
  const std::vector<u32> zeros_ = std::vector<u32>(whole_groups(Limits::kMaxCount) + kSlack);
  LayoutHints no_hints_;
  Tags tags_written_ = 0;
};

}  // namespace

std::unique_ptr<RowCodec> make_row_codec() { return std::make_unique<RowBlockCodec>(); }

}  // namespace pleat::PLEAT_ISA
