#include "jni/copies.h"

namespace pleat::jni {
namespace {

using scan::Type;

constexpr size_t kAlignment = 64;

// Calls JNI's Get...ArrayRegion or Set...ArrayRegion for the elements that hold `size` bytes.
template <class Array, class Element>
void transfer(JNIEnv* env, void (JNIEnv::*call)(Array, jsize, jsize, Element*),
              const Region& region, const u8* bytes, size_t size) {
  (env->*call)(static_cast<Array>(region.array),
               static_cast<jsize>(region.offset / sizeof(Element)),
               static_cast<jsize>((size + sizeof(Element) - 1) / sizeof(Element)),
               reinterpret_cast<Element*>(const_cast<u8*>(bytes)));
}

void get(JNIEnv* env, const Region& region, MutableBytes into) {
  const auto by = [&](auto call) { transfer(env, call, region, into.data(), into.size()); };
  switch (region.elements) {
    case Type::kInt8:
      return by(&JNIEnv::GetByteArrayRegion);
    case Type::kInt16:
      return by(&JNIEnv::GetShortArrayRegion);
    case Type::kInt32:
      return by(&JNIEnv::GetIntArrayRegion);
    case Type::kInt64:
      return by(&JNIEnv::GetLongArrayRegion);
    case Type::kFloat32:
      return by(&JNIEnv::GetFloatArrayRegion);
    case Type::kFloat64:
      return by(&JNIEnv::GetDoubleArrayRegion);
  }
}

void set(JNIEnv* env, const Region& region, Bytes from) {
  const auto by = [&](auto call) { transfer(env, call, region, from.data(), from.size()); };
  switch (region.elements) {
    case Type::kInt8:
      return by(&JNIEnv::SetByteArrayRegion);
    case Type::kInt16:
      return by(&JNIEnv::SetShortArrayRegion);
    case Type::kInt32:
      return by(&JNIEnv::SetIntArrayRegion);
    case Type::kInt64:
      return by(&JNIEnv::SetLongArrayRegion);
    case Type::kFloat32:
      return by(&JNIEnv::SetFloatArrayRegion);
    case Type::kFloat64:
      return by(&JNIEnv::SetDoubleArrayRegion);
  }
}

}  // namespace

MutableBytes Copies::take(size_t size) {
  const size_t padded = (size + kAlignment - 1) / kAlignment * kAlignment;
  if (padded > kKeptSize - used_)
    return outsized_.emplace_back(kSkew + padded).bytes().subspan(kSkew, size);
  used_ += padded;
  return kept_.bytes().subspan(used_ - padded, size);
}

MutableBytes Copies::read(const Region& region) {
  const MutableBytes bytes = room(region);
  fill(region, bytes);
  return bytes;
}

MutableBytes Copies::room(const Region& region) {
  const auto size = static_cast<size_t>(region.length);
  if (region.array == nullptr) return {region.address + region.offset, size};
  const MutableBytes copy = take(size);
  // A mask may end within a long, whose other bytes must stay as they are.
  if (size % width_of(region.elements) != 0) fill(region, copy);
  return copy;
}

void Copies::fill(const Region& region, MutableBytes start) {
  if (region.array != nullptr) get(env_, region, start);
}

void Copies::write(const Region& region, Bytes bytes) {
  if (region.array != nullptr) set(env_, region, bytes);
}

}  // namespace pleat::jni
