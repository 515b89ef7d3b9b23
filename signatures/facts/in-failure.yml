# A rule's note is given only if each of its packages shows in the failure: in the message, or as the package of an
# innermost frame. These names show under other words than their own. An empty word is always there.
python: [""]
ngc-pytorch: [""]
torch: [torch, c10, cuda]
cuda: &cuda [cuda, cublas, cudnn, nvrtc, ptx]
torch-cuda: *cuda
nvidia-driver: [driver, cuda]
compute-capability: [kernel image, capability, sm-, ptx]
numpy: [numpy, -array-api]
nsight-systems: [nsys, nsight]
