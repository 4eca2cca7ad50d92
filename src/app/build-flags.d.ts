interface ImportMetaEnv {
  /** True in the build that SCORM packages hold, which drops every `import()` that this rules out. */
  readonly PACKAGED?: true;
}
