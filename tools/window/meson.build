# For developers, and not installed.
foreach tool : ['frame_benchmark', 'best_screenshot', 'custom_battle_screenshot']
  executable(tool, tool + '.c', c_args: strict_warnings, dependencies: starfray_ui)
endforeach
