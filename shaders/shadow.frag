#version 330 core
// A shadow map holds depth alone.
void main() {}
