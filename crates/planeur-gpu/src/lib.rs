//! planeur's engine for graphics cards, on wgpu: Vulkan, Metal or DirectX 12, found when it is first wanted.
mod device;
mod layout;
