# frozen_string_literal: true

module CLCaps
  # A frozen Struct with the fields that the catalog gives it. An absent field is nil.
  class Record < Struct
    def initialize(**fields)
      super
      freeze
    end
  end
end
