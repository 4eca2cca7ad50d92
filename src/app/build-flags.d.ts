interface ImportMetaEnv {
  /** True in the build that SCORM packages hold, which drops every `import()` that this rules out. */
  readonly PACKAGED?: true;
  /** True in the site's own build. The single-script builds cannot load anything later, so they leave the class out. */
  readonly CLASS_SERVER?: true;
}
