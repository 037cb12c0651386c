# frozen_string_literal: true

require_relative "helper"

# The machine's only driver hangs, so each discovery lasts until its time-out.
class BlockingTest < Suite
  def discover = CLCaps.open(each_driver: true, timeout: 0.5)

  # A thread counts as asleep only while it has let go of Ruby's lock.
  def once_blocked(thread)
    Thread.pass until thread.stop? && log(/fault/).any?
    yield
  end

  def setup = File.write(ENV.fetch("TEST_LOG"), "")

  def test_other_threads_run_meanwhile
    thread = Thread.new { discover }
    once_blocked(thread) { assert_equal "sleep", thread.status }
    assert_includes thread.value.problems.map(&:kind), "timed_out"
  end

  def test_a_handled_signal_does_not_spoil_the_discovery
    handled = false
    previous = trap("USR1") { handled = true }
    Thread.new { once_blocked(Thread.main) { Process.kill("USR1", Process.pid) } }
    assert_includes discover.problems.map(&:kind), "timed_out"
    assert handled
  ensure
    trap("USR1", previous)
  end

  def test_an_interrupt_arrives_and_leaves_no_worker
    Thread.new { once_blocked(Thread.main) { Thread.main.raise(Interrupt) } }
    assert_raises(Interrupt) { discover }
    assert_raises(Errno::ECHILD) { Process.wait(-1, Process::WNOHANG) }
  end
end
