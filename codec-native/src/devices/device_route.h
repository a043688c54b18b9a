// Chooses the engine for the blocks of one call, and keeps count of what each engine did.
#pragma once

#include "devices/engines.h"

namespace pleat {

class DeviceRoute final : public Route {
 public:
  // `refused` is the refused() of the stream's earlier calls.
  DeviceRoute(Engines& engines, Engine setting, int level = kFastLevel, u8 refused = 0)
      : Route(level), engines_(engines), setting_(setting), refused_(refused) {}

  [[nodiscard]] bool has_device(Direction direction) const override;
  Offload* choose(Direction direction, size_t blocks) override;
  void count_software(Direction direction, const Work& work) override;

  // A bit for each engine that could not take this stream's input, and is not offered the rest.
  [[nodiscard]] u8 refused() const { return refused_; }

  // Whether the call had any work of a kind that devices do.
  [[nodiscard]] bool was_used() const { return was_used_; }

 private:
  class Chosen final : public Offload {
   public:
    Chosen(DeviceRoute& route, Engine engine, Accelerator& accelerator)
        : route_(route), engine_(engine), accelerator_(accelerator) {}

    [[nodiscard]] const DeviceLimits& limits() const override { return accelerator_.limits(); }
    RunRecord& run_record() override { return accelerator_.run_record(); }
    std::unique_ptr<Answers> offer(std::span<const Task> tasks) override;
    void count(Direction direction, const Work& work) override;
    void fall_back(const Answer& answer, Answers* rest) override;
    void excuse(const Answer& answer) override;

   private:
    DeviceRoute& route_;
    Engine engine_;
    Accelerator& accelerator_;
  };

  [[nodiscard]] std::span<const Engine> candidates(Direction direction) const;
  [[nodiscard]] Accelerator* accelerator_of(Engine engine, Direction direction) const;

  Engines& engines_;
  Engine setting_;
  u8 refused_;
  bool was_used_ = false;
  std::array<std::optional<Chosen>, kEngineCount> chosen_;
};

}  // namespace pleat
