# frozen_string_literal: true

require "rbs"

require_relative "helper"

# The signatures declare all that is public, and nothing that is not there.
class SignaturesTest < Suite
  LOADER = RBS::EnvironmentLoader.new
  LOADER.add(path: Pathname($LOAD_PATH.resolve_feature_path("clcaps").last).join("../../sig"))
  SIGNATURES = RBS::Environment.from_loader(LOADER).resolve_type_names
  BUILDER = RBS::DefinitionBuilder.new(env: SIGNATURES)
  MODULES = CLCaps.constants.map { CLCaps.const_get(_1) }.grep(Module)

  def name_of(type) = TypeName("::#{type.name}")

  def test_methods
    MODULES.each do |type|
      declared = BUILDER.build_instance(name_of(type)).methods
      assert_empty type.instance_methods - Object.instance_methods - Struct.instance_methods -
                   type.protected_instance_methods - declared.keys - setters(type), type.name
      ours = declared.select { |_, method| method.defined_in.to_s.start_with?("::CLCaps") }.keys
      assert_empty ours - type.instance_methods - [:initialize], type.name
    end
  end

  def test_module_functions
    declared = BUILDER.build_singleton(name_of(CLCaps)).methods.select { |_, m| m.defined_in == name_of(CLCaps) }
    assert_equal CLCaps.singleton_methods.sort, declared.keys.sort
  end

  def test_constants
    declared = (SIGNATURES.constant_decls.keys + SIGNATURES.class_decls.keys).map(&:to_s).grep(/\A::CLCaps::/)
    actual = [CLCaps, *MODULES.reject { _1 < Exception || _1 <= Struct }].flat_map do |type|
      type.constants(false).map { |name| "::#{type}::#{name}" }
    end
    assert_empty actual - declared
    assert_equal %w[::CLCaps::NamedNumber ::CLCaps::Queries ::CLCaps::Resource], (declared - actual).sort
  end

  private

  # Records are frozen.
  def setters(type) = type.respond_to?(:members) ? type.members.map { :"#{_1}=" } : []
end
