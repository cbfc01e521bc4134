# The engine with a later release's stock content, which the linker takes in place of the library's.
table_names = ['aliases.tsv']
foreach table : catalogue_tables
  table_names += import('fs').name(table)
endforeach
later_tables = custom_target(
  input: [alias_table, catalogue_tables],
  output: table_names,
  command: [find_program('make_tables.py'), '@OUTDIR@', '@INPUT@'],
)
later_catalogue = []
foreach index : range(1, table_names.length())
  later_catalogue += later_tables[index]
endforeach

later_content = []
foreach name, content : {
  'catalogue': later_catalogue,
  'part_names': [first_release_table, later_tables[0]],
  'designs': [stock_design_files, files('designs.yaml')],
}
  later_content += custom_target(
    input: content,
    output: 'later_@0@.c'.format(name),
    command: [embed, '@OUTPUT@', 'core/embedded.h', 'embedded_' + name, '@INPUT@'],
  )
endforeach

test(
  'renamed-parts',
  executable(
    'test-renamed-parts',
    files('../formats/first_names.c', 'renamed_parts.c'),
    later_content,
    dependencies: played_battles,
  ),
)
