package io.cqlint.workspace.extraction.syntax;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Each grammar's node types by {@link Kind}. A type marked {@code ?} is only a wrapper when it has one child, and the
 * child then takes its place.
 */
final class NodeTypes {
    static final String JAVA = """
            STRING string_literal character_literal
            NUMBER decimal_integer_literal decimal_floating_point_literal true false
            NAME identifier
            THIS this super
            MEMBER field_access
            INDEX array_access
            CALL method_invocation object_creation_expression annotation explicit_constructor_invocation
            ARGUMENTS argument_list annotation_argument_list
            PAIR element_value_pair
            OPERATION binary_expression
            CAST cast_expression array_creation_expression
            LIST array_initializer
            BRANCH if_statement ternary_expression switch_expression switch_block switch_rule catch_clause
            LOOP for_statement enhanced_for_statement while_statement do_statement
            DECLARE variable_declarator resource
            ASSIGN assignment_expression
            FUNCTION method_declaration constructor_declaration lambda_expression
            PARAMETERS formal_parameters inferred_parameters
            CLASS class_declaration interface_declaration enum_declaration record_declaration
            BLOCK block constructor_body class_body interface_body
            RETURN return_statement
            STATEMENT expression_statement
            OTHER parenthesized_expression?
            """;
    static final String KOTLIN = """
            STRING string_literal character_literal
            INTERPOLATION interpolated_expression
            NUMBER integer_literal real_literal boolean_literal
            NAME simple_identifier interpolated_identifier
            THIS this_expression super_expression
            MEMBER navigation_expression directly_assignable_expression?
            INDEX indexing_expression
            CALL call_expression constructor_invocation
            ARGUMENTS value_arguments
            INLINED call_suffix navigation_suffix variable_declaration indexing_suffix
            PAIR value_argument?
            OPERATION additive_expression equality_expression
            CAST as_expression
            BRANCH if_expression when_expression when_entry catch_block elvis_expression
            LOOP for_statement while_statement do_while_statement
            DECLARE property_declaration
            ASSIGN assignment
            PATTERN multi_variable_declaration class_parameter
            FUNCTION function_declaration lambda_literal getter secondary_constructor anonymous_initializer
            PARAMETERS function_value_parameters lambda_parameters
            CLASS class_declaration object_declaration
            BLOCK statements class_body
            RETURN jump_expression
            OTHER parenthesized_expression? control_structure_body? function_body? annotated_lambda? postfix_expression?
            OTHER property_delegate? spread_expression?
            """;
    static final String SCALA = """
            STRING string interpolated_string_expression character_literal
            INTERPOLATION interpolation
            NUMBER integer_literal floating_point_literal boolean_literal
            NAME identifier
            MEMBER field_expression
            CALL call_expression instance_expression annotation
            ARGUMENTS arguments
            INLINED interpolated_string
            OPERATION infix_expression
            BRANCH if_expression match_expression case_block case_clause catch_clause
            LOOP for_expression while_expression do_while_expression
            DECLARE val_definition var_definition val_declaration var_declaration
            ASSIGN assignment_expression
            PATTERN tuple_pattern case_class_pattern typed_pattern class_parameter enumerator
            FUNCTION function_definition function_declaration lambda_expression
            PARAMETERS parameters bindings
            CLASS class_definition object_definition trait_definition
            BLOCK block indented_block template_body
            RETURN return_expression
            OTHER parenthesized_expression?
            """;
    static final String PYTHON = """
            STRING string
            INTERPOLATION interpolation
            NUMBER integer float
            NAME identifier
            MEMBER attribute
            INDEX subscript
            CALL call
            ARGUMENTS argument_list
            PAIR pair keyword_argument
            OPERATION binary_operator comparison_operator
            CONCAT concatenated_string
            LIST list tuple
            RECORD dictionary
            BRANCH if_statement conditional_expression case_clause except_clause boolean_operator
            LOOP for_statement while_statement for_in_clause
            ASSIGN assignment augmented_assignment
            PATTERN pattern_list tuple_pattern as_pattern_target
            FUNCTION function_definition lambda
            PARAMETERS parameters lambda_parameters
            CLASS class_definition
            BLOCK block
            RETURN return_statement
            STATEMENT expression_statement
            OTHER parenthesized_expression? await?
            """;
    static final String GO = """
            STRING interpreted_string_literal raw_string_literal rune_literal
            NUMBER int_literal float_literal true false
            NAME identifier field_identifier
            MEMBER selector_expression
            INDEX index_expression
            CALL call_expression
            ARGUMENTS argument_list
            INLINED statement_list
            PAIR keyed_element
            OPERATION binary_expression
            CAST composite_literal unary_expression
            LIST literal_value
            BRANCH if_statement expression_switch_statement type_switch_statement select_statement
            LOOP for_statement range_clause
            DECLARE const_spec var_spec short_var_declaration
            ASSIGN assignment_statement
            PATTERN expression_list?
            FUNCTION function_declaration method_declaration func_literal
            PARAMETERS parameter_list
            BLOCK block expression_case default_case type_case communication_case
            RETURN return_statement
            STATEMENT expression_statement
            OTHER parenthesized_expression? literal_element?
            """;
    static final String JAVASCRIPT = """
            STRING string template_string
            INTERPOLATION template_substitution
            NUMBER number true false
            NAME identifier property_identifier private_property_identifier shorthand_property_identifier
            NAME shorthand_property_identifier_pattern
            THIS this super
            MEMBER member_expression
            INDEX subscript_expression
            CALL call_expression new_expression
            ARGUMENTS arguments
            PAIR pair
            OPERATION binary_expression
            CAST as_expression satisfies_expression
            LIST array
            RECORD object
            BRANCH if_statement ternary_expression switch_body catch_clause
            LOOP for_statement for_in_statement while_statement do_statement
            DECLARE variable_declarator field_definition public_field_definition enum_assignment
            ASSIGN assignment_expression augmented_assignment_expression
            PATTERN object_pattern array_pattern pair_pattern object_assignment_pattern
            FUNCTION function_declaration function_expression arrow_function method_definition
            FUNCTION generator_function_declaration
            PARAMETERS formal_parameters
            CLASS class_declaration class abstract_class_declaration enum_declaration
            BLOCK statement_block class_body
            RETURN return_statement
            STATEMENT expression_statement
            OTHER parenthesized_expression? await_expression? non_null_expression?
            """;
    static final String C_SHARP = """
            STRING string_literal verbatim_string_literal raw_string_literal interpolated_string_expression
            STRING character_literal
            INTERPOLATION interpolation
            NUMBER integer_literal real_literal boolean_literal
            NAME identifier
            MEMBER member_access_expression
            INDEX element_access_expression
            CALL invocation_expression object_creation_expression implicit_object_creation_expression attribute
            ARGUMENTS argument_list attribute_argument_list
            PAIR argument? attribute_argument?
            OPERATION binary_expression
            CAST cast_expression array_creation_expression implicit_array_creation_expression
            LIST initializer_expression
            BRANCH if_statement conditional_expression switch_body switch_expression switch_expression_arm catch_clause
            LOOP for_statement foreach_statement while_statement do_statement
            DECLARE variable_declarator property_declaration
            ASSIGN assignment_expression
            PATTERN tuple_pattern declaration_expression declaration_pattern
            FUNCTION method_declaration constructor_declaration lambda_expression local_function_statement
            PARAMETERS parameter_list
            CLASS class_declaration interface_declaration struct_declaration record_declaration
            BLOCK block declaration_list
            RETURN return_statement
            STATEMENT expression_statement
            OTHER parenthesized_expression? await_expression? arrow_expression_clause?
            """;
    static final String RUST = """
            STRING string_literal raw_string_literal char_literal
            NUMBER integer_literal float_literal boolean_literal
            NAME identifier field_identifier
            THIS self
            MEMBER field_expression scoped_identifier
            INDEX index_expression
            CALL call_expression macro_invocation
            ARGUMENTS arguments token_tree
            PAIR field_initializer
            OPERATION binary_expression
            LIST array_expression
            RECORD field_initializer_list
            CAST struct_expression
            BRANCH if_expression match_expression match_block match_arm
            LOOP for_expression while_expression loop_expression
            DECLARE let_declaration const_item static_item
            ASSIGN assignment_expression compound_assignment_expr
            PATTERN tuple_pattern tuple_struct_pattern field_pattern
            FUNCTION function_item closure_expression
            PARAMETERS parameters closure_parameters
            CLASS impl_item mod_item trait_item
            BLOCK block declaration_list
            RETURN return_expression
            STATEMENT expression_statement
            OTHER parenthesized_expression? reference_expression? await_expression? try_expression? else_clause?
            INLINED mutable_specifier
            """;

    private final Map<String, Kind> kinds = new HashMap<>();
    private final Set<String> wrappers = new HashSet<>();

    NodeTypes(String table) {
        for (String line : table.split("\n", -1)) {
            String[] words = line.split(" ", -1);
            for (int i = 1; i < words.length; i++) {
                String type = words[i].replace("?", "");
                kinds.put(type, Kind.valueOf(words[0]));
                if (words[i].endsWith("?")) {
                    wrappers.add(type);
                }
            }
        }
    }

    Kind kindOf(String type) {
        return kinds.getOrDefault(type, Kind.OTHER);
    }

    boolean isWrapper(String type) {
        return wrappers.contains(type);
    }
}
