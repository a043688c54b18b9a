// The bindings against the real QPL and QATzip: their headers, and their software paths.

#include <qatzip.h>
#include <qpl/qpl.h>

#include <cstddef>

#include "devices/binding/library.h"
#include "devices/qatzip/device.h"
#include "rig.h"

namespace pleat::test {
namespace {

constexpr Direction kWrite = Direction::kCompress;
constexpr Direction kRead = Direction::kDecompress;

#define SAME_FIELD(Ours, ours, Theirs, theirs)                      \
  static_assert(offsetof(Ours, ours) == offsetof(Theirs, theirs) && \
                sizeof(Ours::ours) == sizeof(Theirs::theirs))

SAME_FIELD(qpl::JobHead, input, qpl_job, next_in_ptr);
SAME_FIELD(qpl::JobHead, input_size, qpl_job, available_in);
SAME_FIELD(qpl::JobHead, consumed, qpl_job, total_in);
SAME_FIELD(qpl::JobHead, output, qpl_job, next_out_ptr);
SAME_FIELD(qpl::JobHead, output_size, qpl_job, available_out);
SAME_FIELD(qpl::JobHead, produced, qpl_job, total_out);
SAME_FIELD(qpl::JobHead, operation, qpl_job, op);
SAME_FIELD(qpl::JobHead, flags, qpl_job, flags);
SAME_FIELD(qpl::JobHead, crc, qpl_job, crc);
SAME_FIELD(qpl::JobHead, xor_sum, qpl_job, xor_checksum);
SAME_FIELD(qpl::JobHead, last_bits, qpl_job, last_bit_offset);
SAME_FIELD(qpl::JobHead, level, qpl_job, level);
static_assert(sizeof(qpl::JobHead) == offsetof(qpl_job, statistics_mode));

struct WholeJob {
  qpl::JobHead head;
  qpl::JobBody body;
};
#define SAME_IN_BODY(ours, theirs)                                         \
  static_assert(offsetof(WholeJob, body) + offsetof(qpl::JobBody, ours) == \
                offsetof(qpl_job, theirs))
SAME_IN_BODY(bit_width, src1_bit_width);
SAME_IN_BODY(value_count, num_input_elements);
SAME_IN_BODY(output_width, out_bit_width);
SAME_IN_BODY(first_value, param_low);
SAME_IN_BODY(last_value, param_high);
SAME_IN_BODY(parser, parser);
SAME_IN_BODY(sum, sum_value);
static_assert(qpl::kExtract == qpl_op_extract && qpl::kParquetRuns == qpl_p_parquet_rle);
static_assert(qpl_ow_8 == 1 && qpl_ow_16 == 2 && qpl_ow_32 == 3);
static_assert(QPL_VERSION_MAJOR == 1);
static_assert(qpl::kHardwarePath == qpl_path_hardware && qpl::kSoftwarePath == qpl_path_software);
static_assert(qpl::kCompress == qpl_op_compress && qpl::kDecompress == qpl_op_decompress);
static_assert(qpl::kLevel == qpl_default_level);
static_assert(qpl::kFirst == QPL_FLAG_FIRST && qpl::kLast == QPL_FLAG_LAST);
static_assert(qpl::kDynamicHuffman == QPL_FLAG_DYNAMIC_HUFFMAN);
static_assert(qpl::kOmitVerify == QPL_FLAG_OMIT_VERIFY);
static_assert(qpl::kOk == QPL_STS_OK && qpl::kInProgress == QPL_STS_BEING_PROCESSED);
static_assert(qpl::kQueuesBusy == QPL_STS_QUEUES_ARE_BUSY_ERR);
static_assert(qpl::kDistanceTooFar == QPL_STS_BAD_DIST_ERR);
static_assert(qpl::kTransferTooLarge == QPL_STS_TRANSFER_SIZE_INVALID);
static_assert(qpl::kNoAccelConfig == QPL_STS_INIT_LIBACCEL_NOT_FOUND);
static_assert(qpl::kNoWorkQueue == QPL_STS_INIT_WORK_QUEUES_NOT_AVAILABLE);

SAME_FIELD(qatzip::Parameters, huffman, QzSessionParams_T, huffman_hdr);
SAME_FIELD(qatzip::Parameters, direction, QzSessionParams_T, direction);
SAME_FIELD(qatzip::Parameters, format, QzSessionParams_T, data_fmt);
SAME_FIELD(qatzip::Parameters, level, QzSessionParams_T, comp_lvl);
SAME_FIELD(qatzip::Parameters, algorithm, QzSessionParams_T, comp_algorithm);
SAME_FIELD(qatzip::Parameters, software_backup, QzSessionParams_T, sw_backup);
SAME_FIELD(qatzip::Parameters, buffer_size, QzSessionParams_T, hw_buff_sz);
SAME_FIELD(qatzip::Parameters, min_input_size, QzSessionParams_T, input_sz_thrshold);
static_assert(sizeof(qatzip::Parameters) >= sizeof(QzSessionParams_T));
SAME_FIELD(qatzip::Session, call_status, QzSession_T, thd_sess_stat);
static_assert(sizeof(qatzip::Session) >= sizeof(QzSession_T));
static_assert(qatzip::kDynamicHuffman == QZ_DYNAMIC_HDR && qatzip::kBothDirections == QZ_DIR_BOTH);
static_assert(qatzip::kRawDeflate == QZ_DEFLATE_RAW && qatzip::kDeflate == QZ_DEFLATE);
static_assert(qatzip::kDefaultBufferSize == QZ_HW_BUFF_SZ);
static_assert(qatzip::kLeastMinInputSize == QZ_COMP_THRESHOLD_MINIMUM);
static_assert(qatzip::kLogNothing == LOG_NONE);
static_assert(qatzip::kOk == QZ_OK && qatzip::kAlreadyDone == QZ_DUPLICATE);
static_assert(qatzip::kFailure == QZ_FAIL && qatzip::kBadData == QZ_DATA_ERROR);
static_assert(qatzip::kNoHardware == QZ_NOSW_NO_HW);
static_assert(qatzip::kNoFreeInstance == QZ_NOSW_NO_INST_ATTACH);

// Two functions are called alike if their results and their arguments have the same sizes.
template <class Result, class... Arguments>
constexpr auto sizes_in(Result (* /*function*/)(Arguments...)) {
  return std::array{sizeof(Result), sizeof(Arguments)...};  // NOLINT(bugprone-sizeof-expression)
}

#define SAME_CALL(ours, theirs) \
  static_assert(sizes_in(decltype(ours){}) == sizes_in(decltype(&(theirs)){}))

SAME_CALL(qpl::Functions::version, qpl_get_library_version);
SAME_CALL(qpl::Functions::job_size, qpl_get_job_size);
SAME_CALL(qpl::Functions::init, qpl_init_job);
SAME_CALL(qpl::Functions::submit, qpl_submit_job);
SAME_CALL(qpl::Functions::check, qpl_check_job);
SAME_CALL(qpl::Functions::fini, qpl_fini_job);
SAME_CALL(qatzip::Functions::init, qzInit);
SAME_CALL(qatzip::Functions::get_defaults, qzGetDefaults);
SAME_CALL(qatzip::Functions::set_up, qzSetupSession);
SAME_CALL(qatzip::Functions::compress, qzCompress);
SAME_CALL(qatzip::Functions::decompress, qzDecompress);
SAME_CALL(qatzip::Functions::tear_down, qzTeardownSession);

std::unique_ptr<Engines> started_engines() {
  Engines::Options options;
  options.patience.deadline = options.patience.first_deadline = std::chrono::minutes(1);
  auto engines = std::make_unique<Engines>(kSoftwareReferee, options);
  for (const Engine engine : {Engine::kQplSoftware, Engine::kQatSoftware}) {
    for (const Startup& startup : engines->start(engine)) {
      EXPECT_EQ(startup.cause, Cause::kStarted) << startup.detail;
    }
  }
  return engines;
}

TEST(Vendors, QplDecodesRunsOfEveryWidth) {
  const auto engines = started_engines();
  Rig rig(*engines, Engine::kQplSoftware);
  u64 calls = 0;
  for (const scan::Type type : {scan::Type::kInt8, scan::Type::kInt16, scan::Type::kInt32}) {
    for (u32 bit_width = 2; bit_width <= 8 * width_of(type); ++bit_width) {
      SCOPED_TRACE(testing::Message() << bit_width << " bits in " << width_of(type) << " bytes");
      rig.read_runs(bit_width, type, 4);
      calls += 4;
    }
  }
  EXPECT_EQ(blocks_done(*engines, Engine::kQplSoftware, Direction::kDecodeRuns), calls);
  EXPECT_EQ(all_fallbacks(*engines, Engine::kQplSoftware), 0U);
}

// All of these together must stay under qatzip::kMaxSoftwareCalls.
TEST(Vendors, WhatOneEngineWritesTheOthersAndZlibRead) {
  constexpr std::array kEngines{Engine::kSoftware, Engine::kQplSoftware, Engine::kQatSoftware};
  Buffer raw = prose(3 * 65'280);
  append(raw, Random(1).bytes(65'280));
  for (const Engine writer : kEngines) {
    for (const Engine reader : kEngines) {
      SCOPED_TRACE(testing::Message() << int(writer) << " to " << int(reader));
      const auto engines = started_engines();
      const Streams streams = Rig(*engines, writer, 6).write_each(raw, 65'280);
      Rig(*engines, reader).read(streams);

      EXPECT_EQ(blocks_done(*engines, writer, kWrite), 4U);
      if (reader == Engine::kQplSoftware && writer != reader) {
        EXPECT_GE(engines->counters().fallbacks(reader, Fallback::kUnsuitable), 3U);
      } else if (writer != Engine::kSoftware || reader != Engine::kQatSoftware) {
        EXPECT_EQ(blocks_done(*engines, reader, kRead), 4U);
      } else {
        EXPECT_GE(blocks_done(*engines, reader, kRead), 3U);
      }
    }
  }
}

TEST(Vendors, PiecesOfAnySizeAndKindJoinIntoOneStream) {
  const auto engines = started_engines();
  // QPL's blocks must be seen to end at every bit of a byte.
  for (const auto& [engine, turns] :
       {std::pair{Engine::kQplSoftware, 150}, {Engine::kQatSoftware, 9}}) {
    Rig rig(*engines, engine);
    Random random(2);
    for (int turn = 0; turn < turns; ++turn) {
      const size_t size = 2 * kMinDeviceSize + random.below(turn < 9 ? 300'000 : 5000);
      rig.write_stream(turn % 3 == 0   ? random.bytes(size)
                       : turn % 9 == 1 ? Buffer(size)
                                       : prose(size, turn));
    }
    for (const size_t half : {65'535, 65'536, 600'000}) rig.write_stream(random.bytes(2 * half));
    EXPECT_EQ(all_fallbacks(*engines, engine), 0U);
  }
  EXPECT_EQ(blocks_done(*engines, Engine::kSoftware, kWrite), 0U);
}

// Both libraries call a stream that is cut short a success, and QATzip's session is spoiled by it.
TEST(Vendors, DamageIsFoundAndTheNextStreamIsRead) {
  const auto engines = started_engines();
  const Streams sound = written_by_zlib(prose(20'000), 20'000, 12);
  for (const Engine engine : {Engine::kQplSoftware, Engine::kQatSoftware}) {
    Rig rig(*engines, engine);
    Random random(3);
    for (int turn = 0; turn < 30; ++turn) {
      Streams damaged = sound;
      Buffer& block = damaged.blocks[0];
      const size_t at = 200 + random.below(block.size() - 300);
      if (turn % 2 == 0) {
        block.resize(at);
      } else {
        std::ranges::fill(MutableBytes(block).subspan(at, 20), 0x55);
      }
      EXPECT_NE(rig.try_to_read(damaged).status, Status::kOk);
      rig.read(sound);
    }
    EXPECT_EQ(blocks_done(*engines, engine, kRead), 30U);
    EXPECT_EQ(all_fallbacks(*engines, engine), 0U);
  }
}

TEST(Vendors, BytesAfterTheEndOfAStreamAreDamage) {
  const auto engines = started_engines();
  Streams streams = written_by_zlib(prose(20'000), 20'000, 12);
  append(streams.blocks[0], Buffer(streams.blocks[0]));
  for (const Engine engine : {Engine::kQplSoftware, Engine::kQatSoftware}) {
    EXPECT_NE(Rig(*engines, engine).try_to_read(streams).status, Status::kOk)
        << static_cast<int>(engine);
  }
}

TEST(Vendors, PleatsOwnBlocksGoThroughThem) {
  const auto engines = started_engines();
  for (const Engine engine : {Engine::kQplSoftware, Engine::kQatSoftware}) {
    Rig rig(*engines, engine);
    EXPECT_EQ(rig.round_trip_in_frame(prose(60'000)), Method::kDeflate);
    EXPECT_EQ(blocks_done(*engines, engine, kRead), 1U);
    EXPECT_EQ(rig.round_trip_in_frame(prose(kMaxBlockSize)), Method::kDeflate);
    EXPECT_EQ(rig.round_trip_in_frame(Random(1).bytes(5000)), Method::kStored);
  }
  EXPECT_EQ(blocks_done(*engines, Engine::kSoftware, kWrite), 0U);
}

TEST(Vendors, WorkThatQatzipGivesToZlibLeavesTheSessionsStatusAlone) {
  Library library(qatzip::kLibrary);
  qatzip::Functions functions{};
  ASSERT_TRUE(library.find("qzCompress", functions.compress) &&
              library.find("qzDecompress", functions.decompress) &&
              library.find("qzTeardownSession", functions.tear_down));
  // By default so little is never sent to a device.
  Buffer raw = prose(500);
  Buffer stream(1000);
  u32 raw_size = raw.size();
  u32 size = stream.size();
  qatzip::Session session{.call_status = qatzip::kUntouched};

  EXPECT_EQ(functions.compress(&session, raw.data(), &raw_size, stream.data(), &size, 1), QZ_OK);
  EXPECT_EQ(functions.decompress(&session, stream.data(), &size, raw.data(), &raw_size), QZ_OK);
  EXPECT_EQ(session.call_status, qatzip::kUntouched);
  functions.tear_down(&session);
}

// Nothing of QATzip's works after it, so it comes last.
TEST(Vendors, QatzipsSoftwarePathRestsBeforeItHasLeakedEveryThreadKey) {
  const auto engines = started_engines();
  Rig(*engines, Engine::kQatSoftware).write_each(prose(1100 * kMinDeviceSize), kMinDeviceSize);

  EXPECT_LE(blocks_done(*engines, Engine::kQatSoftware, kWrite), u64{qatzip::kMaxSoftwareCalls});
  EXPECT_GT(engines->counters().fallbacks(Engine::kQatSoftware, Fallback::kResting), 0U);
  pthread_key_t key = 0;
  ASSERT_EQ(pthread_key_create(&key, nullptr), 0);
  pthread_key_delete(key);
}

}  // namespace
}  // namespace pleat::test
