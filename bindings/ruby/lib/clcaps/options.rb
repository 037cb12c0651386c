# frozen_string_literal: true

module CLCaps
  # Makes the clcaps_options of one call.
  module Options
    TIMEOUT = 30.0
    LONGEST_TIMEOUT = Arguments::UINT32.end / 1000

    class << self
      # Gives the options to the block, and returns the block's result. Of the ways of discovering
      # that are wanted, the last counts.
      def with(timeout, ways = {}, switches = {}, &)
        options = FFI::AutoPointer.new(Call.read(:pointer, :options_new), Native.method(:options_release))
        ways.each do |name, wanted|
          Call.run(:options_set_discovery, options, Native.const_get(:"DISCOVERY_#{name.upcase}")) if wanted
        end
        Call.run(:options_set_timeout_ms, options, milliseconds(timeout))
        switch_on(options, **switches)
        cancellable(options, &)
      end

      private

      def switch_on(options, cached: false, trials: false, measure: false)
        { cached:, trials:, measure: }.each { |name, wanted| Call.run(:"options_set_#{name}", options, 1) if wanted }
      end

      # The library waits through Ruby's interrupts. So the block runs in another thread, and
      # whatever ends this one's wait also cancels the call, which ends its workers.
      def cancellable(options, &)
        thread = start(options, &) or return yield(options)
        outcome = thread.value
        outcome.is_a?(Exception) ? raise(outcome, outcome.message, outcome.backtrace + caller) : outcome
      ensure
        Native.options_cancel(options)
        Thread.handle_interrupt(Object => :never) { thread&.join }
      end

      # An exception is the thread's value, so that Ruby does not report it too.
      def start(options)
        Thread.new do
          yield options
        rescue StandardError => e
          e
        end
      rescue ThreadError
        # No thread can start while Ruby is exiting, or past the limit on processes.
        nil
      end

      def milliseconds(seconds)
        Arguments.wrong_type(seconds, "timeout", "a number of seconds") unless seconds.is_a?(Numeric) && seconds.real?
        return (seconds * 1000).ceil if seconds.positive? && seconds <= LONGEST_TIMEOUT

        Arguments.invalid("timeout must be above 0 and at most #{LONGEST_TIMEOUT} seconds, not #{seconds}")
      end
    end
  end
  private_constant :Options
end
