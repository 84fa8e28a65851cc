// Counts the bits of chosen registers that change, in each cycle and for each group of registers.
#pragma once

#include <cstdint>
#include <vector>

class ToggleCounter {
 public:
  // With no groups, nothing is counted.
  void start(unsigned groups) {
    groups_ = groups;
    taps_.clear();
    counts_.clear();
  }

  // Narrow registers lie side by side, so one aligned word may hold several.
  void add(const std::uint64_t* word, std::uint64_t mask, unsigned group) {
    taps_.push_back({word, group, mask, *word});
  }

  // Appends a row: what has changed since the last.
  void count() {
    if (groups_ == 0) return;
    counts_.resize(counts_.size() + groups_);
    std::uint32_t* row = &counts_[counts_.size() - groups_];
    for (Tap& tap : taps_) {
      const std::uint64_t now = *tap.word;
      row[tap.group] += __builtin_popcountll((now ^ tap.seen) & tap.mask);
      tap.seen = now;
    }
  }

  const std::vector<std::uint32_t>& counts() const { return counts_; }

 private:
  struct Tap {
    const std::uint64_t* word;
    unsigned group;
    std::uint64_t mask;
    std::uint64_t seen;
  };

  unsigned groups_ = 0;
  std::vector<Tap> taps_;
  std::vector<std::uint32_t> counts_;
};
