// Values with no structure: their sizes, and their bytes end to end without padding.

#include "encodings/kernels/prefix_sum.h"
#include "encodings/strings/encodings.h"
#include "encodings/text/advisor.h"

namespace pleat::PLEAT_ISA {
namespace {

class DecodedText final : public DecodedValues {
 public:
  DecodedText(Decoder& decoder, u32 count, Tag tag)
      : DecodedValues(read_plane(decoder, count), count) {
    const u32 size = sum_of_rows(count, [sizes = sizes()](size_t row) { return sizes[row]; });
    text_ = tag == Tag::kBulkText     ? decoder.bulk.take(size)
            : tag == Tag::kSymbolText ? read_symbol_text(decoder, size)
                                      : read_alphabet_text(decoder, size);
  }

  void write(Arena& scratch, u8* block, const u32* offsets) const override {
    const Arena::Scope scope(scratch);
    u32* sources = scratch.plane(count());
    prefix_sum(sizes(), count(), 0, sources);
    scatter_strings(text_, sources, {offsets, sizes(), count()}, max_size(), block);
  }

 private:
  const u8* text_;
};

}  // namespace

bool try_text(Encoder& encoder, const SizedValues& values, Site site) {
  const u32 size =
      sum_of_rows(values.count, [sizes = values.sizes](size_t row) { return sizes[row]; });
  // It is put where it will stay if it goes to the bulk.
  u8* place = Writer(encoder.bulk).take(size);
  if (!gather_strings(encoder.block, values, values.max_size, place)) return false;
  const Bytes text(place, size);

  const TextCoding coding = encoder.advisor.code(encoder, text, site);
  const auto* symbols = std::get_if<SymbolText>(&coding);
  const auto* alphabet = std::get_if<Alphabet>(&coding);
  encoder.tag(symbols != nullptr    ? Tag::kSymbolText
              : alphabet != nullptr ? Tag::kAlphabetText
                                    : Tag::kBulkText);
  write_plane(encoder, values.sizes, values.count,
              site.within(Tag::kBulkText).only(Tag::kRuns, Tag::kSplit));
  if (symbols != nullptr) {
    write_symbol_text(encoder, *symbols);
  } else if (alphabet != nullptr) {
    write_alphabet_text(encoder, *alphabet, text);
  } else {
    encoder.bulk.take(size);
  }
  return true;
}

const DecodedValues& read_text(Decoder& decoder, u32 count, Tag tag) {
  return decoder.scratch.make<DecodedText>(decoder, count, tag);
}

}  // namespace pleat::PLEAT_ISA
