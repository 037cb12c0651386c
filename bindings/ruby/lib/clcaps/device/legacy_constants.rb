# frozen_string_literal: true

module CLCaps
  # The constants and class names of opencl_ruby_ffi's Device that the catalog spells otherwise.
  class Device
    TYPE_ALL = 0xFFFF_FFFF
    PARTITION_BY_COUNTS_LIST_END = 0
    TOPOLOGY_TYPE_PCIE_AMD = 1
    DEVICE_ENQUEUE_SUPPORT = DEVICE_ENQUEUE_CAPABILITIES

    AffinityDomain = CLCaps::AffinityDomain
    AffinityDomainEXT = CLCaps::AffinityDomainEXT
    AtomicCapabilities = CLCaps::AtomicCapabilities
    ExecCapabilities = CLCaps::ExecCapabilities
    FPConfig = CLCaps::FPConfig
    LocalMemType = CLCaps::LocalMemType
    MemCacheType = CLCaps::MemCacheType
    Partition = CLCaps::PartitionScheme
    PartitionEXT = CLCaps::PartitionSchemeEXT
    SVMCapabilities = CLCaps::SVMCapabilities
    Type = CLCaps::DeviceType

    # A selector, and so never among a device's +names+.
    Type::ALL = TYPE_ALL

    Partition.__send__(:define, BY_COUNTS_LIST_END: 0, BY_NAMES_LIST_END_EXT: -1, BY_NAMES_LIST_END_INTEL: -1,
                                BY_NAMES_EXT: Partition::BY_NAMES, BY_NAMES_INTEL: Partition::BY_NAMES)
    [AffinityDomainEXT, PartitionEXT].each do |type|
      type.__send__(:define, type.codes.to_h { |number, name| [:"#{name}_EXT", number] })
    end
    PartitionEXT.__send__(:define, BY_COUNTS_LIST_END_EXT: 0, BY_NAMES_LIST_END_EXT: -1)
  end
end
