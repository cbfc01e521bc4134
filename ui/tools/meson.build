# For developers, and not installed.
foreach tool : ['frames', 'poster']
  executable(tool, tool + '.c', c_args: strict_warnings, dependencies: starfray_ui)
endforeach
