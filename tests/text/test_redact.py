from uuid import UUID

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.text.redact import has_secret, redact

VALUE = "q7Zk2Lm9Xc4Vb8Nw1Rt6Yh3Ju5Ki0OpAs2Df"


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        *(
            (f"got {prefix}{VALUE} back", VALUE)
            for prefix in ("ghp_", "github_pat_", "hf_", "sk-", "xoxb-", "glpat-", "")
        ),
        ("Cookie: id=eyJhbGciOiJub25lIn0.eyJzdWIiOiJtZSJ9.c2ln", "eyJzdWIi"),
        ("AKIA" + "ABCDEFGH12345678", "ABCDEFGH12345678"),
        ("cannot reach postgresql://me:hunter2@db/x", "hunter2"),
        ("cannot reach scott/hunter2@db:1521/orcl", "hunter2"),
        ("HF_TOKEN=hunter2 python a.py", "hunter2"),
        ("python a.py --api-key hunter2", "hunter2"),
        ("python a.py --db-password='two words'", "two words"),
        ('{"access_token": "hunter2"}', "hunter2"),
        ("Authorization: Bearer hunter2", "hunter2"),
        ("GET /a?X-Amz-Signature=hunter2&b=1", "hunter2"),
        ("password: hunter2", "hunter2"),
        ("-----BEGIN RSA PRIVATE KEY-----\nhunter2", "hunter2"),
        ("key 0123456789abcdef0123456789abcdef01234567", "0123456789abcdef"),
    ],
)
def test_secrets_are_hidden(text, secret):
    assert has_secret(text)
    assert secret not in redact(text)
    assert redact(redact(text)) == redact(text)


@pytest.mark.parametrize(
    "text",
    [
        "python a.py --max-tokens 8 --tokenizer=gpt2",
        "SyntaxError: unexpected token: identifier",
        "c10d::ProcessGroupMPI::createProcessGroupMPI",
        "undefined symbol: _ZN3c104cuda9SetDeviceEi",
        "undefined symbol: _ZNK3c1010TensorImpl36is_contiguous_nondefault_policy_implENS_12MemoryFormatE",
        "undefined symbol: _ZNSt10_HashtableIiSt4pairIKiSsESaIS2_ENSt8__detail10_Select1stESt8equal_toIiELb0ELb0ELb1EEEED1Ev",
        "undefined symbol: __nvJitLinkAddData_12_1, version libnvJitLink.so.12",
        "org.springframework.beans.factory.AbstractAutowireCapableBeanFactory",
        "address not mapped to object at address 0x00007f01bad4bea8",
        "KeyError: 'token'",
        "assertion failed: token == next",
        "torch 2.3.0a0+6ddf5cf",
        "vllm 0.6.3.post2.dev139+g622b7ab9",
        "CUDA_VISIBLE_DEVICES=0,1 python train.py --lr 0.1 -p 8080 --dtype bfloat16 --model Qwen/Qwen2.5-7B-Instruct",
        "ggml.c:4014: GGML_ASSERT(ne00 % QK8_0 == 0 && src0->type == GGML_TYPE_Q4_K) failed",
        "Assertion `srcIndex < srcSelectDimSize` failed.",
        "CUBLAS_STATUS_NOT_SUPPORTED when calling `cublasSgemmStridedBatched( handle, opa, opb)`",
        "architectures ['Qwen2VLForConditionalGeneration', 'DbrxForCausalLM'] are not supported",
        "type fp8e4nv not supported on sm_86",
        "NoCredentialsError: Unable to locate credentials",
        "eos_token_id=2, num_key_value_heads=8, use_auth_token=None",
        "Unexpected key: model.layers.0.self_attn.qkv_proj.weight",
        "cc -pthread -fPIC /usr/lib/x86_64-linux-gnu/libstdc++.so.6.0.30",
        "git+https://github.com/acme/demo@main",
    ],
)
def test_a_crashs_own_words_are_kept(text):
    assert redact(text) == text


@given(
    st.lists(st.sampled_from([*"aZ7_-/.+@:='\" é", VALUE, "_ZN3c10", "pass", " -p", str(UUID(int=7**45))])).map("".join)
)
def test_any_text_can_be_redacted_and_a_key_in_it_does_not_survive(text):
    assert VALUE not in redact(text.replace("_ZN3c10", "_ZN3c10 "))
