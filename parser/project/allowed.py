"""The commands, attributes and options that are known to leave every reading as it is.

Whatever is in none of these lists, and has no handler in `commands.py`, is judged by `unknowns.py`.
A word belongs here if all that it can do is print, check, tune a tactic or the compiler, or declare
theorems. The lists cover Lean, Batteries, Aesop, Mathlib and the blueprint tools.
"""

from __future__ import annotations

import re

_COMMANDS = """
    open set_option unset_option sudo whatsnew count_heartbeats guard_min_heartbeats unlock_limits
    assert_exists assert_instance assert_no_instance assert_no_sorry assert_not_exists
    assert_not_imported deprecate deprecated_module deprecated_syntax recall recall? library_note
    library_note2 extend_docs docs_to_verso tactic_extension show_panel_widgets blueprint_comment
    add_aesop_rules erase_aesop_rules declare_aesop_rule_sets norm_cast_add_elim
    grind_annotated grind_propagator init_grind_norm reset_grind_attrs% set_library_suggestions
    initialize_simps_projections initialize_simps_projections? insert_to_additive_translation
    to_additive_name_hint to_dual_name_hint to_dual_insert_cast to_dual_insert_cast_fun
    mk_iff_of_inductive_prop gen_injective_theorems% lrat_proof compile_def% compile_inductive%
    unsuppress_compilation simproc_decl dsimproc_decl simproc_pattern% cbv_simproc cbv_simproc_decl
    declare_config_elab declare_command_config_elab declare_simp_like_tactic register_option
    register_builtin_option register_simp_attr register_label_attr register_grind_attr register_hint
    register_tactic_tag register_try?_tactic register_error_explanation register_linter_set
    register_sym_simp register_sym_dsimp tex_prelude
"""
COMMANDS = frozenset(_COMMANDS.split())

_ATTRIBUTES = """
    simp simp? simps simps! simps? simps!? grind grind! grind? grind!? lia aesop ext congr gcongr
    norm_cast push_cast coe push pull mono bound positivity norm_num fun_prop continuity
    measurability nontriviality arith_mult finiteness refl symm trans seval simproc spec
    induction_eliminator cases_eliminator recursor eqns higher_order reassoc reassoc_of elementwise
    to_app to_fun mk_iff algebraize wf_preprocess partial_fixpoint_monotone cbv_eval cbv_opaque
    defeq bv_normalize int_toBitVec bitvec_to_nat bool_to_prop functor_norm monad_norm
    reduce_mod_char to_additive to_additive? to_dual to_dual? notation_class alias_in variable_alias
    inline always_inline noinline macro_inline inline_if_reduce specialize nospecialize
    weak_specialize extern export implemented_by csimp never_extract unbox init computed_field
    irreducible semireducible instance_reducible implicit_reducible expose no_expose univ_out_params
    deprecated inherit_doc nolint suggest_for stacks kerodon wikidata lmfdb blueprint env_linter
    pp_nodot pp_with_univ pp_using_anonymous_constructor delab app_delab app_unexpander
    expr_presenter tactic tactic_alt tactic_tag tactic_name tacticAnalysis command_elab
    widget_module server_rpc_method code_action_provider unused_variables_ignore_fn
"""
_FOLLOWED = "instance default_instance reducible match_pattern"
"""These do change readings, and the reader follows them."""
_ATTRIBUTE_NAMES = frozenset([*_ATTRIBUTES.split(), *_FOLLOWED.split()])
_ATTRIBUTE_FAMILIES = re.compile(r"\w+_simps?|to_(?:additive|dual)_\w+|combinator_\w+")

LOCAL_HAZARDS = ("name_poly_vars", "name_power_vars", "variable?", "variables")
"""Mathlib's commands that are not followed, and whose effect ends with their section."""

OPTIONS_THAT_MATTER = {"autoLift": "false", "hygiene": "false", "deprecated.oldSectionVars": "true"}
"""Any other option of Lean's is about limits, messages, tactics or compiled code."""


def is_known_attribute(word: str) -> bool:
    return word in _ATTRIBUTE_NAMES or bool(_ATTRIBUTE_FAMILIES.fullmatch(word))
